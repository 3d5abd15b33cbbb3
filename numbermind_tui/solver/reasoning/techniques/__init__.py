"""One module for each technique: the types of its reasons, and a `find` that gives its findings.

To add one, name it in `core/knowledge/techniques.py` and write its module. The type checker then
asks for it in `catalogue.py`, and for its title and sentences in `play/text/steps`.
"""
