WORDS = {"tag.roll": "Mind the step", "tag.trips": "{name} trips."}
