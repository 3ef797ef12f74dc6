"""How a friend gets to this computer: its addresses, announcements and the router's port.

Everything runs on the window's loop and never blocks it. Traffic goes only to the local network.
"""
