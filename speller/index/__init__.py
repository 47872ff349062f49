"""Word lists prepared for lookup and for nearest-neighbor search."""
