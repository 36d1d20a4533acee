"""The editor, referee, charts, card list and teaching aid."""
