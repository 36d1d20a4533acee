"""Text, TOML, CSV, saves and links, read as people really write them."""
