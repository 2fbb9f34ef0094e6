"""Arithmetic on a row of 16 tables at once. numba alone won't use vector instructions for so few,
and with them the build is about three times as quick.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.extending import intrinsic

from tools.tables.flops.streets import Tree
from trainer.arrays import Ints

TABLES = 16
_ROW = ir.VectorType(ir.FloatType(), TABLES)


def _product(*, added: bool) -> Any:
    def typed(typing: Any, total: Any, first: Any, second: Any) -> Any:
        return numba.void(total, first, second), generate

    def generate(context: Any, builder: Any, signature: Any, pairs: Any) -> None:
        rows = []
        for kind, pair in zip(signature.args, pairs, strict=True):
            array = context.make_array(kind[0])(context, builder, builder.extract_value(pair, 0))
            start = builder.bitcast(array.data, _ROW.as_pointer())
            rows.append(builder.gep(start, [builder.extract_value(pair, 1)]))
        old, one, other = (builder.load(row, align=4) for row in rows)
        product = builder.fmul(one, other)
        builder.store(builder.fadd(old, product) if added else product, rows[0], align=4)

    return intrinsic(typed)


# `total += first * second` and `total = first * second`. Each of the three is an array of float32
# `[row, table]` and a row's number.
add_product, set_product = _product(added=True), _product(added=False)


@numba.njit(inline="always")
def find_rows(tree: Tree, buckets: Ints, rows: Ints) -> None:
    """Fills in, for one deal, the row of the strategy that leads to each node."""
    for node in range(len(rows)):
        rows[node] = buckets[tree.street[node], tree.mover[node]] * len(rows) + node
