"""What every game is built from. Nothing here touches a file or a clock."""
