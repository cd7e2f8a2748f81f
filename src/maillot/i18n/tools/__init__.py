"""What translators and CI use: finding the messages, keeping the PO files current, and checking both."""
