"""Someone who reads every tip of a first Mayhem match."""


def read_tips(user):
    """Each tip as it shows, pressing on until there is something to decide."""
    scene = user.scene
    while user.scene is scene:
        scene.tick(0)
        if scene.tips.lesson:
            yield scene.tips.lesson
        if scene.question:
            return
        if scene.tips.waiting:
            user.keys("space")
        else:
            scene.director.hurry()
