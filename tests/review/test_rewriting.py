from decimal import Decimal

import pytest

from review.contract.rewriting import rewritten
from tests.review.contracts import contract


@pytest.mark.parametrize(
    ("text", "value", "unit", "expected"),
    [
        ("试用期为六个月。", 2, None, "试用期为两个月。"),
        ("试用期为 6 个月。", 2, None, "试用期为 2 个月。"),
        ("试用期为一年。", 6, "month", "试用期为六个月。"),
        ("应于九十（90）日内付款。", 30, None, "应于三十（30）日内付款。"),
        ("应于９０个工作日内付款。", 30, "day", "应于30日内付款。"),
        ("租期为叁拾年。", 20, None, "租期为贰拾年。"),
        ("每日按千分之五计。", "0.05", None, "每日按万分之五计。"),
        ("每日按千分之5计。", "0.1", None, "每日按千分之1计。"),
        ("每日按5‰计。", "0.05", None, "每日按0.5‰计。"),
        ("支付百分之三十（30%）的定金。", 20, None, "支付百分之二十（20%）的定金。"),
        ("工资为6,000元（大写：陆仟元整）。", 10800, None, "工资为10,800元（大写：壹万零捌佰元整）。"),
        ("定金为30万元。", 200000, None, "定金为20万元。"),
        ("Pay it within ninety (90) days.", 45, None, "Pay it within forty-five (45) days."),
        ("Pay it within Ninety (90) calendar days.", 30, None, "Pay it within Thirty (30) calendar days."),
        ("Pay it within sixty days of the date.", 30, None, "Pay it within thirty days of the date."),
        ("Pay it within ten business days.", 30, "day", "Pay it within thirty days."),
        ("It is in force for five (5) years.", 1, None, "It is in force for one (1) year."),
        ("It is in force for a 90-day period.", 30, None, "It is in force for a 30-day period."),
        ("The rate is five percent (5%) a month.", 1, None, "The rate is one percent (1%) a month."),
        ("The rate is one and one-half percent (1.5%).", 1, None, "The rate is one percent (1%)."),
        ("The rate is five percent (5%) a month.", "1.5", None, None),
        ("Pay it within thirty (45) days.", 30, None, None),
        ("O prazo é de 120 (cento e vinte) dias.", 90, None, "O prazo é de 90 (noventa) dias."),
        ("O adicional é de 25% (vinte e cinco por cento).", 50, None, "O adicional é de 50% (cinquenta por cento)."),
    ],
)
def test_a_figure_is_rewritten_as_it_was_written(text, value, unit, expected):
    parsed = contract(text)
    figure = [*parsed.periods, *parsed.percentages, *parsed.amounts][0]
    edit = rewritten(parsed, figure, Decimal(value), unit)
    assert (edit and text[: edit.span.start] + edit.text + text[edit.span.end :]) == expected
