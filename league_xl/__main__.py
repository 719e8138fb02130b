from league_xl.cli import main

main()
