add_room(debugger USES match)
