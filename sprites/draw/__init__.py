"""Each module here draws one family of sprites as SVG text."""
