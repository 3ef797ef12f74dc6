"""The palette, the type scale and the widgets that every screen is made of."""
