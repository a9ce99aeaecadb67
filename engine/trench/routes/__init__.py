"""Routes in free measure.

A base is shrunk to its centre and every obstacle is grown by its radius. Each height that can be
stood on is then a flat floor, on which shortest routes bend only at corners and at the edge of
difficult ground. Climbs, jumps and drops are links between floors. `Network` joins these points
once, when a model is picked up; `Search` then answers for any place under the pointer.
"""
