"""The catalogues. `make locale` brings the .po files up to date and compiles them into one."""
