"""What every map is drawn with. Nothing rolled may depend on this package."""
