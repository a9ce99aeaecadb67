"""The editor of rules that are data, for every game. A sentence is built from drop-downs."""
