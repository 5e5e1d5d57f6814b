"""The likenesses of animals, dinosaurs and fairy-tale folk, written as in `likenesses.py`."""

ANIMAL = (
    "build=average stature=medium pose=cheer accent=pink trim=brown head=round eyes=bright "
    "mood=merry mouth=smile"
)

PETS = {
    "cat": "like=animal size=0.7 body=prowler build=slim colour=orange accent=pink head=cat "
    "ears=cat tail=whip markings=stripes chest=belly",
    "dog": "like=animal size=0.8 body=prowler colour=tan head=dog mouth=pant ears=floppy tail=wag "
    "chest=belly",
    "dalmatian": "like=dog colour=white trim=black chest=none pattern=spots pattern-colour=black",
    "rabbit": "like=animal size=0.7 body=sitter colour=white head=rabbit mouth=incisors "
    "ears=rabbit tail=puff chest=belly",
    "hamster": "like=rabbit size=0.55 build=huge stature=short colour=orange ears=tiny tail=none",
    "mouse": "like=rabbit size=0.55 build=slim stature=short colour=grey head=rat ears=mouse "
    "tail=rat mouth=smile",
    "turtle": "like=animal size=0.8 body=plodder build=slim colour=lime accent=moss head=gecko "
    "back=carapace tail=none mouth=long-smile stature=short",
    "frog": "like=animal size=0.6 body=toad build=slim colour=green accent=lime head=frog "
    "chest=belly",
    "lizard": "like=animal size=0.7 body=sprawler build=slim colour=lime accent=orange trim=teal "
    "head=gecko mouth=long-smile tail=heavy pattern=spots pattern-colour=teal head-size=small "
    "tail-size=big",
    "axolotl": "like=animal colour=pink accent=plum head=round mouth=smile ears=gills size=0.7 "
    "body=sprawler build=slim tail=heavy",
    "guinea-pig": "like=animal size=0.55 body=snuffler colour=cream head=rabbit mouth=incisors "
    "ears=tiny pattern=patches pattern-colour=brown",
    "teddy": "like=animal size=0.8 body=sitter colour=tan head=bear eyes=beady ears=round "
    "arms=fists chest=belly neckwear=bow-tie accent=red",
}
FARM = {
    "horse": "like=animal size=1.2 body=pony colour=rust accent=tan trim=black head=horse "
    "ears=horse hair=forelock tail=horse mouth=long-smile",
    "donkey": "like=horse size=1 stature=short colour=grey accent=white ears=rabbit tail=tassel",
    "cow": "like=animal size=1.1 body=grazer colour=white trim=black head=cow ears=cow horns=nubs "
    "tail=tassel accent=peach pattern=patches pattern-colour=black",
    "bull": "like=animal size=1.2 build=average colour=brown accent=tan mood=fierce mouth=frown "
    "horns=bull body=grazer trim=black head=cow ears=cow tail=tassel",
    "pig": "like=animal size=0.9 body=grazer build=stout stature=short colour=pink accent=peach "
    "head=pig ears=cat tail=corkscrew ears-size=small",
    "sheep": "like=animal size=0.9 body=grazer build=slim colour=charcoal trim=white head=deer "
    "ears=cow hair=wool back=fleece tail=puff mouth=long-smile",
    "goat": "like=animal size=0.9 body=pony stature=short colour=cream trim=stone head=deer "
    "ears=cow horns=goat beard=goatee tail=wag mouth=long-smile",
    "llama": "like=animal size=1.1 body=long-neck build=stout stature=short colour=cream "
    "trim=cream head=deer ears=horse hair=wool back=fleece tail=puff mouth=long-smile",
}
WILD = {
    "lion": "like=animal size=1.1 body=prowler build=stout colour=yellow trim=rust head=lion "
    "mouth=smile ears=tiny hair=ruff tail=tassel",
    "tiger": "like=lion colour=orange trim=black mood=keen ears=round hair=none tail=whip "
    "chest=belly markings=barred",
    "leopard": "like=tiger size=1 build=slim stature=tall colour=yellow markings=none "
    "pattern=spots pattern-colour=black",
    "elephant": "like=animal size=1.5 body=heavy colour=steel head=elephant mouth=ivory "
    "ears=elephant tail=tassel",
    "giraffe": "like=animal size=1.6 body=long-neck colour=yellow accent=tan trim=rust head=horse "
    "ears=deer horns=knobs tail=tassel mouth=long-smile pattern=spots pattern-colour=rust",
    "zebra": "like=horse colour=white accent=charcoal tail=tassel markings=barred",
    "hippo": "like=animal size=1.3 body=heavy stature=short colour=lilac head=hippo "
    "mouth=long-smile ears=tiny tail=tassel",
    "rhino": "like=animal size=1.3 body=heavy colour=grey mood=keen head=rhino ears=horse "
    "tail=tassel mouth=long-smile",
    "camel": "like=animal size=1.3 body=pony build=stout colour=sand accent=tan head=horse "
    "mood=sleepy ears=tiny back=humps tail=tassel mouth=long-smile neck-size=big",
    "monkey": "like=animal size=0.8 body=sitter build=slim colour=brown accent=peach head=monkey "
    "mouth=laugh ears=monkey arms=fists tail=loop chest=belly",
    "gorilla": "like=animal size=1.3 body=ape colour=black accent=grey head=ape mood=keen "
    "mouth=frown",
    "panda": "like=animal size=1.1 body=sitter build=stout colour=white trim=black head=bear "
    "ears=panda markings=panda",
    "polar-bear": "like=animal size=1.3 body=prowler build=huge colour=white head=bear ears=tiny "
    "tail=puff head-size=small",
    "koala": "like=animal size=0.7 body=sitter colour=grey head=koala ears=koala chest=belly",
    "sloth": "like=animal size=0.8 body=sitter colour=brown head=sloth mood=sleepy arms=claws "
    "chest=belly",
    "kangaroo": "like=animal size=1.1 body=hopper colour=tan head=deer ears=deer tail=lizard "
    "chest=pouch mouth=long-smile",
    "crocodile": "like=animal size=1.2 body=sprawler colour=green head=crocodile mood=keen "
    "mouth=jaws back=ridges tail=heavy",
    "fox": "like=animal size=0.8 body=prowler build=slim colour=orange accent=charcoal head=fox "
    "ears=cat tail=brush chest=belly mouth=long-smile",
    "deer": "like=animal size=1.1 body=pony build=slim colour=tan trim=cream head=deer ears=deer "
    "horns=antlers tail=puff chest=belly mouth=long-smile",
    "moose": "like=deer size=1.4 build=huge colour=brown accent=tan head=cow horns=palms "
    "chest=none mouth=long-smile",
    "squirrel": "like=rabbit size=0.6 build=slim colour=rust ears=horse tail=plume",
    "beaver": "like=rabbit build=stout colour=brown head=bear ears=tiny tail=paddle "
    "mouth=buck-teeth",
    "hedgehog": "like=animal size=0.55 body=snuffler colour=sand head=fox ears=tiny back=quills "
    "mouth=long-smile",
    "raccoon": "like=animal size=0.7 body=sitter colour=grey accent=charcoal head=fox ears=cat "
    "tail=ringed chest=belly markings=bandit mouth=long-smile",
    "skunk": "like=animal size=0.7 body=prowler stature=short colour=black head=deer ears=tiny "
    "tail=plume markings=streak mouth=long-smile",
    "reindeer": "like=deer build=average colour=brown nose=clown horns-size=big",
}
BIRDS = {
    "bird": "like=animal size=0.6 body=fowl colour=blue accent=navy trim=navy mouth=peck "
    "wings=folded tail=feathers chest=belly",
    "chicken": "like=bird size=0.7 colour=white accent=cream trim=rust hair=comb chest=none",
    "duck": "like=bird size=0.7 stature=short colour=yellow accent=yellow mouth=bill tail=none "
    "chest=none",
    "parrot": "like=bird size=0.7 build=slim colour=red accent=blue trim=yellow mouth=hook "
    "hair=tuft chest=none markings=discs",
    "toucan": "like=bird size=0.7 colour=black accent=charcoal trim=black mouth=great-beak "
    "markings=tuxedo",
    "peacock": "like=bird size=1 build=slim stature=tall accent=green hair=plume tail=peacock "
    "chest=none",
    "flamingo": "like=animal size=1.1 body=wader colour=pink accent=pink mouth=great-beak "
    "wings=folded mouth-size=small",
    "swan": "like=animal size=0.9 body=paddler colour=white accent=white mouth=bill wings=folded",
    "penguin": "like=animal size=0.8 body=waddler colour=black mouth=peck wings=flippers "
    "markings=tuxedo",
    "owl": "like=animal size=0.7 body=waddler stature=short colour=brown accent=tan eyes=bright "
    "mouth=peck ears=tufts wings=folded chest=belly markings=discs eyes-size=big mouth-size=small",
    "eagle": "like=animal size=1 body=bird build=slim colour=brown accent=brown trim=white "
    "mood=fierce mouth=hook wings=feathered markings=hooded wings-size=big",
    "turkey": "like=chicken colour=brown accent=rust hair=comb tail=peacock tail-size=small",
    "ostrich": "like=animal size=1.2 body=wader build=huge colour=peach accent=white trim=black "
    "mouth=bill back=fleece tail=puff",
    "chick": "like=animal size=0.55 body=waddler stature=short colour=yellow accent=yellow "
    "trim=yellow mouth=peck hair=tuft wings=flippers build=huge head-size=big",
}
SEA = {
    "shark": "like=animal size=1.2 body=swimmer colour=steel head=shark mood=keen mouth=jaws "
    "back=fin tail=shark",
    "dolphin": "like=animal size=1.1 body=swimmer build=slim colour=blue head=dolphin back=fin "
    "tail=flukes mouth=long-smile",
    "whale": "like=animal size=1.6 body=swimmer build=huge colour=blue head=whale horns=fountain "
    "tail=flukes mouth=long-smile",
    "orca": "like=whale size=1.4 build=average colour=black horns=none back=fin markings=orca",
    "narwhal": "like=whale size=1.3 build=average colour=ice horns=unicorn horns-size=huge",
    "fish": "like=animal size=0.7 body=fish colour=orange accent=yellow head=fish mouth=lips "
    "back=sail tail=fish",
    "clownfish": "like=fish accent=orange trim=white mouth=smile markings=bands",
    "pufferfish": "like=fish build=huge colour=yellow trim=cream back=prickles tail-size=small",
    "seal": "like=animal size=0.9 body=flopper colour=steel head=seal mouth=smile tail=flukes",
    "walrus": "like=seal size=1.3 build=huge colour=brown mouth=sabres",
    "octopus": "like=animal size=1.1 body=octopus colour=purple head=egg",
    "squid": "like=octopus build=slim colour=pink accent=plum head=squid",
    "jellyfish": "like=animal size=0.8 body=jellyfish colour=pink accent=lilac head=none",
    "starfish": "like=animal size=0.6 body=starfish colour=orange accent=cream head=none",
    "seahorse": "like=animal size=0.8 body=seahorse colour=yellow accent=orange trim=orange "
    "head=seahorse mouth=none hair=mohawk back=fins chest=ribbed",
    "crab": "like=animal size=0.7 body=crab stature=short pose=flex colour=red accent=red "
    "eyes=stalks arms=pincers",
    "lobster": "like=animal size=0.8 body=lobster pose=cheer colour=red accent=red horns=feelers "
    "arms=pincers tail=none chest=ribbed",
}
BUGS = {
    "bee": "like=animal size=0.6 body=bug colour=yellow accent=ice trim=black horns=antennae "
    "wings=insect tail=sting markings=bands",
    "ladybird": "like=animal size=0.55 body=bug stature=short colour=black accent=red "
    "horns=antennae back=spotted-cases",
    "beetle": "like=ladybird size=0.7 colour=navy accent=teal horns=rhino back=wing-cases "
    "horns-size=big",
    "ant": "like=animal size=0.55 body=ant colour=rust accent=rust horns=antennae",
    "butterfly": "like=animal size=0.7 body=flutterer colour=purple accent=blue trim=pink "
    "horns=antennae wings=butterfly",
    "scorpion": "like=animal size=0.9 body=scuttler pose=flex colour=rust accent=rust trim=yellow "
    "mood=fierce mouth=fangs arms=pincers tail=scorpion",
    "snail": "like=animal size=0.6 body=slug colour=sand accent=rust eyes=stalks back=spiral",
    "caterpillar": "like=animal size=0.6 body=caterpillar colour=lime accent=green horns=antennae",
    "worm": "like=animal size=0.55 body=worm colour=pink accent=peach",
    "dragonfly": "like=butterfly build=slim stature=medium colour=teal accent=blue eyes=bright "
    "horns=none wings=insect wings-size=big",
}
DINOSAURS = {
    "t-rex": "like=animal size=1.6 body=theropod pose=guard colour=green accent=orange trim=moss "
    "head=rex mood=fierce mouth=jaws arms=claws tail=heavy chest=belly",
    "spinosaurus": "like=t-rex build=slim colour=teal head=crocodile back=sail stature=short "
    "accent=red",
    "triceratops": "like=animal size=1.4 body=heavy build=slim colour=orange accent=red "
    "head=gecko ears=shield horns=three tail=heavy mouth=long-smile",
    "stegosaurus": "like=animal size=1.4 body=plodder colour=green accent=orange head=gecko "
    "back=plates tail=spiked mouth=long-smile",
    "brontosaurus": "like=animal size=1.7 body=sauropod colour=teal trim=mint head=gecko "
    "tail=heavy mouth=long-smile pattern=spots pattern-colour=mint",
    "pterodactyl": "like=animal size=1.1 body=glider build=slim colour=teal accent=orange "
    "mouth=spike horns=crest wings=bat chest=belly",
    "mammoth": "like=elephant colour=rust trim=rust ears=tiny hair=tuft back=shag mouth-size=huge",
    "raptor": "like=t-rex size=1.1 build=slim stature=tall colour=orange accent=blue "
    "head-size=small arms-size=big back=spikes markings=stripes",
    "ankylosaurus": "like=animal size=1.3 body=plodder stature=short colour=sand accent=rust "
    "trim=cream head=gecko mouth=long-smile horns=nubs back=prickles tail=club",
}
FABLES = {
    "unicorn": "like=horse colour=white accent=peach trim=rainbow horns=unicorn hair=forelock "
    "horns-size=big",
    "pegasus": "like=horse colour=white accent=ice trim=blue wings=feathered wings-size=big",
    "griffin": "like=lion accent=brown trim=white head=round mood=fierce mouth=hook ears=none "
    "hair=none wings=feathered markings=hooded",
    "phoenix": "like=eagle colour=red accent=orange trim=yellow mood=keen hair=flame tail=fan "
    "markings=none chest=belly",
    "mermaid": "like=person body=merfolk build=slim pose=champion accent=teal trim=red hair=long "
    "mood=merry",
    "fairy": "like=person size=0.7 build=slim pose=champion accent=pink trim=yellow mood=merry "
    "ears=pointed hair=topknot weapon=wand wings=butterfly outfit=tunic",
    "yeti": "like=animal size=1.4 body=brute colour=white accent=ice trim=white head=ape "
    "mouth=fangs hair=tuft arms=claws",
    "werewolf": "size=1.2 body=brute build=slim pose=cheer colour=brown accent=blue head=wolf "
    "eyes=slit mouth=fangs ears=cat arms=claws tail=bushy outfit=trunks",
    "alien": "like=animal body=humanoid build=slim stature=short colour=lime accent=purple "
    "head=egg eyes=three horns=antennae arms=fists outfit=tunic",
    "robot": "like=animal body=robot colour=steel accent=red head=box eyes=goggles mouth=grille "
    "horns=aerial ears=bolts arms=pincers chest=gauge",
    "hydra": "size=1.7 body=lizard colour=green accent=purple head=snout head-count=5 eyes=slit "
    "mouth=fangs back=spikes tail=lizard chest=ribbed stature=short",
    "sea-serpent": "like=animal size=1.5 body=worm colour=teal accent=orange trim=orange "
    "head=dragon head-size=big mouth=fangs ears=fins hair=mohawk",
    "cyclops": "size=1.4 body=brute pose=flex colour=tan accent=rust head=round eyes=cyclops "
    "mouth=tusks ears=pointed arms=fists outfit=furs",
    "king": "like=person size=1.05 build=stout pose=proud accent=purple trim=rust mood=merry "
    "hat=crown beard=full outfit=robe back=cape",
    "pirate": "like=person build=stout pose=champion colour=tan accent=red trim=black mouth=laugh "
    "hat=pirate beard=full outfit=suit weapon=sword eyes=patch",
    "ninja": "like=person build=slim pose=punch accent=black trim=red mood=fierce mouth=none "
    "ears=none hair=none outfit=superhero markings=balaclava weapon=sword",
    "superhero": "like=person build=stout pose=champion colour=tan accent=blue trim=red "
    "mouth=laugh hair=short outfit=superhero back=cape chest=bolt markings=bandit",
    "cowboy": "like=person pose=proud colour=tan accent=blue trim=brown hat=cowboy "
    "beard=moustache outfit=suit neckwear=scarf chest=star",
    "astronaut": "like=person build=stout pose=champion colour=brown accent=white trim=steel "
    "mood=merry ears=none hair=none hat=space-helmet outfit=superhero chest=gauge back=jetpack",
    "clown": "like=person build=stout pose=cheer colour=white accent=yellow trim=rainbow "
    "mood=merry mouth=laugh nose=clown hair=curly outfit=suit neckwear=bow-tie",
    "angel": "like=person build=slim pose=guard colour=tan accent=white trim=yellow mood=merry "
    "hat=halo hair=long outfit=robe wings=feathered",
    "santa": "like=person build=huge pose=champion accent=red trim=white mood=merry eyes=beady "
    "hat=santa beard=full outfit=tunic",
    "gnome": "like=person size=0.7 build=stout stature=short pose=proud accent=blue trim=white "
    "mood=merry eyes=beady nose=round hat=gnome beard=long outfit=tunic",
    "genie": "like=person size=1.2 body=genie pose=flex colour=blue accent=purple trim=black "
    "mood=merry mouth=laugh ears=pointed hair=topknot beard=goatee",
    "centaur": "like=person size=1.3 body=centaur pose=flex colour=tan accent=rust trim=black "
    "hair=short tail=horse head-size=small build=stout",
}
ANIMALS = PETS | FARM | WILD | BIRDS | SEA | BUGS | DINOSAURS | FABLES
