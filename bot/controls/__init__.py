"""Buttons, menus and forms. Each module registers its handlers with the router."""
