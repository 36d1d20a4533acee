"""Blood Rage on screen. `rulebook_widgets.kit` says what each module provides."""
