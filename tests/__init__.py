from game.app.old_python import refuse_old_python

refuse_old_python()
