"""Routes in free measure.

A base is shrunk to its centre and every obstacle is grown by its radius. Each height that can be
stood on is then a flat floor, on which shortest routes bend only at corners and at the edge of
difficult ground. Climbs, jumps and drops are links between floors.

`Ground` holds all of that which the terrain alone decides, and lasts until the terrain changes.
`Relief` adds the models for one move, `Network` lists the bends and links in its reach, and a
`Search` finds the cheapest way to them. Ask a `Router`, which does only as much of this as it must.
The shading is `reachable_areas`: rays from each node that a search reached, and their outline.
"""
