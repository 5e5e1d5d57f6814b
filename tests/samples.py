"""Files as released versions stored them. Add to them, and never edit one."""

from pathlib import Path

SAMPLES = Path(__file__).with_name("formats")
