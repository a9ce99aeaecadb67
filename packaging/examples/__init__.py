"""The scenarios that ship with the app. All their people, places and numbers are invented."""
