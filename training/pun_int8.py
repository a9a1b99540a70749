"""Frozen matrices multiplied in 8-bit integers while an adapter learns.

That about halves the time on a processor that has VNNI and no bfloat16. It needs a C++ compiler.
The saved adapter answers with the exact matrices.
"""

from functools import partial

import torch
from peft.tuners import lora
from torch import Tensor, nn

OUTLIERS = 8  # RoBERTa has a few features so large that they would leave the others no digits.


def quicken(encoder: nn.Module) -> None:
    for module in encoder.modules():
        if isinstance(module, lora.Linear):
            module.forward = partial(_adapted, module, _Linear(module.base_layer))
    for name, module in encoder.named_modules():
        if isinstance(module, nn.Linear) and "lora_" not in name and "base_layer" not in name:
            module.forward = partial(_frozen, _Linear(module))


class _Matrix:
    def __init__(self, matrix: Tensor) -> None:
        self._exact = matrix.contiguous()
        self._scales = matrix.abs().amax(0) / 127
        self._digits = (matrix / self._scales).round().to(torch.int8).contiguous()

    def times(self, rows: Tensor) -> Tensor:
        rows = rows.detach().contiguous()
        large = rows[::5].abs().amax(0).topk(OUTLIERS).indices
        digits, scales = _rounded(rows, torch.ones(rows.shape[1]).index_fill_(0, large, 0))
        product = _scaled(torch._int_mm(digits, self._digits), scales, self._scales)
        return product.addmm_(rows.index_select(1, large), self._exact.index_select(0, large))


class _Linear:
    def __init__(self, exact: nn.Linear) -> None:
        self.forwards, self.backwards = _Matrix(exact.weight.T), _Matrix(exact.weight.detach())
        self.bias = exact.bias


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context, rows: Tensor, layer: _Linear) -> Tensor:
        context.layer = layer
        return layer.forwards.times(rows).add_(layer.bias)

    @staticmethod
    def backward(context, gradient: Tensor) -> tuple[Tensor, None]:
        return context.layer.backwards.times(gradient), None


def _frozen(layer: _Linear, inputs: Tensor) -> Tensor:
    return _Product.apply(inputs.flatten(end_dim=-2), layer).unflatten(0, inputs.shape[:-1])


def _adapted(module: lora.Linear, layer: _Linear, inputs: Tensor) -> Tensor:
    rows = inputs.flatten(end_dim=-2)
    narrow = module.lora_A.default(rows) * module.scaling["default"]
    product = _Product.apply(rows, layer).addmm_(narrow, module.lora_B.default.weight.T)
    return product.unflatten(0, inputs.shape[:-1])


@torch.compile(dynamic=True)
def _rounded(rows: Tensor, kept: Tensor) -> tuple[Tensor, Tensor]:
    scales = (rows * kept).abs().amax(1, keepdim=True).clamp(min=1e-30) / 127
    return (rows * kept * (1 / scales)).round().to(torch.int8), scales


@torch.compile(dynamic=True)
def _scaled(product: Tensor, by_row: Tensor, by_column: Tensor) -> Tensor:
    return product * by_row * by_column
