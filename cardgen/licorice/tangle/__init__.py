"""Line geometry. In: a `Spec` of numbers and a seed. Out: a `Tangle` between anonymous discs.

Many sweeping curves are thrown between the discs, the set that tangles best is kept, and it is
left to settle as springy ropes that repel.

Points are complex numbers in millimetres, with y running down.
"""
