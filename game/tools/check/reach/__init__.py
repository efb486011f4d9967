"""Works out where the ducks can get to. Every doubt is settled in the level's favour, so what is reported is really
so.
"""
