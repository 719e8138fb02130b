"""From one file of the inbox to the workbooks and blocks that it holds."""
