from huizhen_server.cli.main import main

main()
