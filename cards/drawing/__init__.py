"""What every PDF is drawn with: the pen, text, icons, pictures and pages."""
