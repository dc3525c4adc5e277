## The menu

menu-learn = Learn
menu-this-game = This game
menu-games = Your games
menu-app = App
