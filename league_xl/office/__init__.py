"""What a game master does, and the record that keeps it.

Start from `commands`. A round goes from `config` and `corrections`, through `intake` and `review`, to `storage`, and
`output` then writes the files.
"""
