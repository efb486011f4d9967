"""A short dialogue that counts itself, opens a gate and gives a quest."""

CHAT = """
format = 1
[nodes.start]
kind = "start"
next = ["one"]
[nodes.one]
kind = "line"
speaker = "grandma"
text = "One."
duration = 3
do = ["+chats", ">gate"]
next = ["two"]
[nodes.two]
kind = "line"
speaker = "grandma"
text = "Two."
duration = 1
next = ["done"]
[nodes.done]
kind = "end"
quest = { id = "fetch", receiver = "grandma", text = "Find the ducklings" }
"""
