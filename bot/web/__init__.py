"""What a browser loads: the widget's script and the demo page."""
