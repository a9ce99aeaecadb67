"""What a mat holds, as frozen values."""
