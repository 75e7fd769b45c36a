"""Records of Trickster Cards, a dialect of Portable Bridge Notation."""
