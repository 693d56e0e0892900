"""The rules of Animo for one to four seats: a mutable game, checked moves and effects.

setup.py compiles most of these modules with mypyc, so they keep to what it makes fast: final
classes, plain loops and machine integers.
"""
