"""What Zhupi knows of the law."""
