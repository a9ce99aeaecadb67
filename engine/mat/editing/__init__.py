"""Making, erasing, copying and placing things."""
