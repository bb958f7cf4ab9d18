"""Line geometry. In: a `Spec` of numbers and a seed. Out: a `Survey` of a tangle.

Many sweeping curves are thrown between the discs, portals and tips, and the set that tangles best
is kept. False branches are added where there is room, and all is left to settle as springy ropes
that repel. A cover is a crossing that is kept square, straight and clear.

Points are complex numbers in millimetres, with y running down.
"""
