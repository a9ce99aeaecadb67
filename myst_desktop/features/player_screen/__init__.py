"""The players' screen: a TV or a projector."""
