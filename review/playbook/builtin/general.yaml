# Positions for any contract. The other built-in playbooks extend this one. The gravest points come first.
name:
  en: General
  zh: 通用
  pt: Geral
rules:
  unlimited-liability:
    title:
      en: Our liability is expressly unlimited
      zh: 我方责任明定不设上限
    provision: cap-on-liability
    protects: either side
    severity: high
    about:
      says:
        - liability ~ (is|shall be|will be|remains|shall remain) (unlimited|uncapped|without limit)
        - (unlimited|uncapped) (liability|indemnity)
        - (liable|indemnif*) ~ without (financial |monetary |)limit
        - (nothing|no limit*|no cap) … (limit*|exclude*|appl*) ~ <us>'s liability
        - (承担|负)~无限~责任
        - (赔偿|责任)~(不设上限|没有上限|无上限|不受~限额)
        - shall ~ (make good|compensate|indemnify) …, without limit,
        - liability ~ (shall not be|is not) (limited|capped|subject to any (cap|limit))
      by: [us, both, unstated]
      unless:
        - (fraud|death|personal injury|wilful|willful|gross negligence)
        - (故意|重大过失|人身)
    preferred: absent
    reason:
      en: One claim could cost more than the whole contract earns, and no insurer covers that.
      zh: 一次索赔即可能超过整个合同的收益，且无法通过保险转移。
    note:
      en: We need our exposure to bear some relation to the value of the contract.
      zh: 责任范围应与合同金额相称，建议设定合理上限。
    wording:
      add:
        en: Notwithstanding the foregoing, <us>'s total liability under <contract> shall not exceed the amounts paid and payable under it, except for fraud or wilful misconduct.
        zh: 但除故意或重大过失外，<us>在<contract>项下的赔偿责任累计以<contract>总金额为限。
      change:
        liability ~ (is|be|remains|remain) [(unlimited|uncapped|without limit)]: limited to the amounts paid and payable under <contract>, save for fraud or wilful misconduct
    examples:
      fail:
        - <us>'s liability under this Agreement is unlimited.
        - <us>对上述损失承担无限赔偿责任。
      pass:
        - <us>'s liability for fraud is unlimited.
        - <them>对上述损失承担无限赔偿责任。

  liability-cap:
    title:
      en: No cap on our liability
      zh: 我方赔偿责任没有上限
    provision: [cap-on-liability, indemnity, liquidated-damages]
    protects: payee
    severity: high
    about:
      says:
        - (赔偿|承担)~(一切|全部|所有)~损失
        - (赔偿|承担)…损失
        - 损失…(赔偿责任|承担责任|负责赔偿)
        - shall ~ (indemnify|be liable|compensate)
      by: [us, both]
    required: true
    preferred:
      mentions:
        - (赔偿|责任)~(总额|累计|金额|限额|最高)…(不超过|不得超过|为限|上限)
        - 赔偿…(以~为限|不超过|不得超过)
        - liab* … (not exceed|limited to|confined to|restricted to|capped at|not be (more|greater) than|shall not ~ exceed)
        - (in no event|under no circumstances|neither) … liab* … (exceed|more than|in excess)
        - (not|no) ~ liab* … (in excess of|more than|exceeding|greater than)
        - liab* … no (more|greater) than
        - 不承担~超过…(赔偿|责任)
      by: [us, both, unstated]
    fallbacks:
      - name:
          en: a cap of twice the contract's value
          zh: 以合同总金额的两倍为限
        wording:
          add:
            en: Notwithstanding any other provision of <contract>, and except for fraud, wilful misconduct or liability that the law does not allow to be limited, <us>'s total liability under it shall not exceed twice the amounts paid and payable under it.
            zh: 无论其他条款如何约定，除故意或重大过失外，<us>在<contract>项下的赔偿责任累计以<contract>项下已付及应付款项总额的两倍为限，且不包括间接损失和可得利益损失。
    reason:
      en: Without a cap, one failure can cost us many times the price, lost profits included.
      zh: 赔偿既无上限，也未排除间接损失，一次违约的赔偿额可能远超合同收入。
    note:
      en: We propose a cap in line with the value of the contract.
      zh: 建议约定与合同金额相称的赔偿上限，并排除间接损失。
    basis: cn-civil-code 584
    wording:
      heading:
        en: Limit of Liability
        zh: 责任限制
      add:
        en: Notwithstanding any other provision of <contract>, and except for fraud, wilful misconduct or liability that the law does not allow to be limited, <us>'s total liability under it shall not exceed the amounts paid and payable under it.
        zh: 无论其他条款如何约定，除故意或重大过失外，<us>在<contract>项下的赔偿责任累计以<contract>项下已付及应付的款项总额为限，且不包括间接损失和可得利益损失。
      unless:
        - (liability cap|limitation of liability|cap amount)
        - this schedule
      needs:
        - (fee*|price*|charges|compensation|royalt*|commission*|invoice*|pay*|paid)
        - (价|费|款|酬|金)
    examples:
      fail:
        - <us> shall indemnify <them> against all losses.
        - <us>违约的，应赔偿<them>的全部损失。
        - <us> shall perform the work. <them>'s liability shall not exceed $100.
      pass:
        - Each party's total liability shall not exceed the fees paid.
        - <us>违约的，应赔偿<them>的损失，赔偿总额不超过合同总价。

  one-sided-cap:
    title:
      en: Only their liability is limited
      zh: 只有对方的责任受到限制
    provision: cap-on-liability
    protects: either side
    severity: high
    not if:
      - <us>'s (total |aggregate |maximum |cumulative |)liability … (exceed|limited to)
    about:
      says:
        - liab* … (not exceed|limited to|confined to|restricted to|capped at|not be (more|greater) than|shall not ~ exceed)
        - (in no event|under no circumstances) … liab* … (exceed|more than|in excess)
        - (赔偿|责任)~(以~为限|不超过|不得超过|限额为|上限为)
        - (赔偿|责任)…,(但|且|)(最高|最多|累计|总额|金额|)(以~为限|不超过|不得超过)
        - (maximum|entire|sole) (aggregate |total |cumulative |)liability
      by: them
      unless:
        - (违约金|滞纳金)
    preferred: mutual
    reason:
      en: Their exposure has a ceiling and ours has none.
      zh: 对方的赔偿有上限，我方却没有，权利义务不对等。
    note:
      en: The limit should protect both parties alike.
      zh: 责任限制应对双方同等适用。
    wording:
      add:
        en: <us>'s total liability is subject to the same limit, except for fraud or wilful misconduct.
        zh: <us>的赔偿责任适用同样的限额。
    examples:
      fail:
        - <them>'s total liability shall not exceed $5,000.
        - <them>的赔偿责任以已收费用为限。
      pass:
        - <them>'s liability shall not exceed $5,000. <us>'s liability shall not exceed $5,000.
        - 任何一方的赔偿责任以合同总价为限。
        - In no event shall <us>'s or its licensors' liability to <them> exceed the fees.

  low-cap:
    title:
      en: Their liability cap is low
      zh: 对方的赔偿上限过低
    provision: cap-on-liability
    protects: payer
    severity: high
    about:
      says:
        - liab* … (exceed|limited to|confined to|capped at|more than) … <period>
        - (in no event|under no circumstances|neither) … liab* … (exceed|more than|in excess) … <period>
        - liab* … not ~ (exceed|more than) … <period>
        - (赔偿|责任)…(不超过|以|上限)~<period>~(费|款|租金)
        - liab* … (exceed|limited to|capped at|more than) … fees … (preceding|prior|previous|before) ~ <period>
      by: [them, both, unstated]
    preferred:
      months: at least 12
    fallbacks:
      - months: at least 6
    unacceptable:
      months: less than 2
    reason:
      en: A cap of a few months' fees would not cover a real loss, and gives them little reason to take care.
      zh: 赔偿上限只有几个月的费用，不足以弥补实际损失，也难以约束对方。
    note:
      en: A cap of a year's fees is usual for a contract of this kind.
      zh: 建议将赔偿上限调整至与合同风险相称的水平。
    examples:
      fail:
        - <them>'s liability shall not exceed the fees paid in the three (3) months before the claim.
        - <them>的赔偿责任不超过3个月的服务费。
      fallback:
        - <them>'s liability is limited to the fees paid in the preceding six months.
      pass:
        - <them>'s liability shall not exceed the fees paid in the 12 months before the claim.

  token-cap:
    title:
      en: Their liability is capped at a token sum
      zh: 对方的赔偿上限近乎为零
    provision: cap-on-liability
    protects: [payer, partner]
    severity: high
    about:
      mentions:
        - liab* … (exceed|limited to|confined to|capped at|more than) <amount>
        - liab* … (exceed|limited to|confined to|capped at|more than) … (lesser of|<percent> of|one month)
        - (赔偿|责任)…(不超过|以|上限)~<percent>
        - (the most|maximum) … (recover|liability) … <amount>
        - (maximum|aggregate|total) liability … (is|be) ~ <amount>
      by: [them, unstated, both]
      not with:
        - <both>'s ~ liab* … <amount>
        - liability of <both> … <amount>
        - (borrow*|indebtedness|guarantees)
        - <us>'s ~ liability … <amount>
      unless:
        - <us>'s ~ liability
        - (greater of|higher of)
        - (违约金|滞纳金)
    preferred: absent
    reason:
      en: 'Check this sum against what a failure would cost us: a fixed or fractional cap is usually far below it.'
      zh: 赔偿上限仅为合同金额的一小部分，远低于对方违约可能造成的损失。
    note:
      en: The cap should be no lower than the value of the contract.
      zh: 赔偿上限不宜低于合同总金额。
    wording:
      add:
        en: Notwithstanding the foregoing, that limit shall never be less than the total amounts paid and payable under <contract>.
        zh: 但该限额不得低于<contract>总金额。
      change:
        (exceed|limited to|confined to|capped at|more than) [<amount>]: the greater of <same> and the total amounts paid and payable under <contract>
    examples:
      fail:
        - Each party's liability shall not exceed 2% of the price.
        - <them>'s total liability shall not exceed 5% of the price.
        - <them>的赔偿责任不超过合同总价的5%。
        - <them>'s liability is limited to $500.
      pass:
        - Each party's total liability is no more than £250,000.
        - <them>'s liability shall not exceed the greater of $1,000,000 and the fees.
        - The aggregate liability for borrowings shall not exceed 15% of the capital.
        - <us>'s liability to <them>, and <them>'s liability to <us>, shall not exceed $5,000,000.

  cap-on-nothing:
    title:
      en: A cap tied to fees is zero when nothing is paid
      zh: 免费期间的赔偿上限为零
    provision: cap-on-liability
    protects: payer
    severity: high
    only if:
      - (free (pilot|trial|of charge|evaluation)|no charge … (pilot|trial|evaluation))
      - (免费试用|免费测试|试用期~免费)
    about:
      mentions:
        - (the fees|amounts) (paid|paid or payable|actually paid) … (before|preceding|prior to) ~ (claim|event)
        - (赔偿|责任)…(已付|已收|已支付|实际支付)~(为限|费用)
      unless:
        - (greater of|at least|not be less than)
        - 不低于
    preferred: absent
    reason:
      en: While the product is free, a multiple of the fees is nothing, so they would owe nothing whatever went wrong.
      zh: 免费期间没有已付费用，以此为基数的赔偿上限实际为零。
    note:
      en: A cap that depends on fees needs a floor for any time when none are paid.
      zh: 以已付费用为基数的赔偿上限，应另设最低金额。
    wording:
      add:
        en: Where no fees are paid or payable, the cap is the amount that would be payable for twelve months at <them>'s list price.
        zh: 免费期间的赔偿上限，按<them>标准价格计算的十二个月费用确定。
    examples:
      fail:
        - This is a free pilot. Liability is capped at the fees paid in the year before the claim.
        - 本产品免费试用。<them>的赔偿责任以已付费用为限。
      pass:
        - Liability is capped at the fees paid in the year before the claim.

  cap-exceptions:
    title:
      en: Their cap has no exceptions
      zh: 对方的责任限制没有例外
    provision: cap-on-liability
    protects: [payer, partner]
    severity: medium
    about:
      says:
        - liab* … (not exceed|limited to|confined to|restricted to|capped at|not be (more|greater) than)
        - (in no event|under no circumstances|neither) … liab* … (exceed|more than|in excess)
        - 赔偿…(以~为限|不超过|不得超过)
      by: [them, both, unstated]
      not with:
        - (except|other than|save for) ~ (section*|clause*|article*)
        - 预见
    reason:
      en: The cap would shield them even from deliberate breach, a leak of our information or their own indemnity.
      zh: 对方故意、重大过失或泄密造成的损失也受限额保护。
    note:
      en: The limit should not apply to the usual excepted matters.
      zh: 故意、重大过失及违反保密义务的责任不应受限额限制。
    basis: cn-civil-code 506
    examples:
      fail:
        - <them>'s liability shall not exceed the fees.
        - <them>的赔偿以服务费为限。
      pass:
        - Except for indemnification, <them>'s liability shall not exceed the fees.
        - 赔偿额不得超过订约时可以预见的损失。
    preferred:
      mentions:
        - (limit*|cap*|exclusion*|section|clause|except*|foregoing|nothing) … (indemnif*|indemnit*|confidentiality|data (breach|protection|security)|unlimited claims|excluded claims|increased claims) … (liab*|appl*|limit*|exceed)
        - (limit*|cap*|exclusion*|section*|foregoing) … not apply … (indemn*|confidential*|data)
        - (nothing) … (limit*|exclude*) … (indemn*|confidential*)
        - (increased|unlimited|excluded) claims
        - (故意|重大过失)
    wording:
      add:
        en: That limit does not apply to <them>'s indemnification obligations, breach of confidentiality, gross negligence or wilful misconduct.
        zh: 因故意、重大过失或违反保密义务造成的损失，不适用上述限额。

  cap-on-misconduct:
    title:
      en: Their cap covers even gross negligence and wilful harm
      zh: 对方的故意和重大过失也受限额保护
    provision: cap-on-liability
    protects: payer
    severity: medium
    about:
      mentions:
        - (except|other than|save) … liab* … (exceed|limited to|more than)
        - (except|other than|save) … neither … liab* … exceed
      by: [them, both, unstated]
      not with:
        - (consequential|incidental|indirect)
    preferred:
      mentions:
        - (gross negligence|grossly negligent|wilful|willful|intentional misconduct) … (liab* ~ (exceed|limit*)|not apply|exceed)
        - (not apply|nothing) … (gross negligence|wilful|willful|intentional misconduct)
        - (increased|unlimited|excluded) claims
    reason:
      en: The exceptions leave out the worst conduct.
      zh: 现有例外未涵盖故意和重大过失。
    note:
      en: The exceptions should extend to the usual matters.
      zh: 例外情形宜涵盖故意和重大过失。
    wording:
      add:
        en: That limit also does not apply to gross negligence or wilful misconduct.
    examples:
      fail:
        - Except for indemnities, <them>'s liability shall not exceed the fees.
      pass:
        - Except for gross negligence, <them>'s liability shall not exceed the fees.

  cap-on-fees-paid:
    title:
      en: Their cap is only what we happen to have paid
      zh: 对方的赔偿上限仅为已付款项
    provision: cap-on-liability
    protects: payer
    severity: low
    about:
      mentions:
        - liab* … (exceed|limited to|capped at|more than) ~ (fees|amounts|amount|price|charges) (actually |)(paid|received)
        - (in no event|under no circumstances|neither) … liab* … (exceed|more than) ~ (fees|amounts|amount|price|charges) (actually |)(paid|received)
      by: [them, both, unstated]
      not with:
        - (payable|greater of|times|twice)
    preferred: absent
    reason:
      en: Early in the contract little has been paid, so the cap is next to nothing, and it bears no relation to our loss.
      zh: 合同初期已付款项很少，赔偿上限形同虚设。
    note:
      en: The cap should count what is payable as well as what is paid.
      zh: 赔偿上限宜包括应付而未付的款项。
    wording:
      change:
        (fees|amounts|amount|price|charges) [(actually |)paid]: paid or payable
    examples:
      fail:
        - <them>'s liability shall not exceed the fees paid by <us>.
      pass:
        - <them>'s liability shall not exceed the fees paid or payable by <us>.

  blanket-exemption:
    title:
      en: They exclude their own liability
      zh: 对方概括免除自身责任
    provision: [cap-on-liability, indemnity]
    protects: either side
    severity: high
    about:
      says:
        - shall (have|bear|incur) no (liability|responsibility)
        - (accepts|assumes|has|bears) no (liability|responsibility)
        - shall not be (liable|responsible) (for any|in any|to <us> for any)
        - (is|are) not (liable|responsible) for any
        - (excludes|disclaims) (all|any) (liability|responsibility)
        - (概不负责|不承担任何|不负任何|不承担~(赔偿|违约)责任|不负~责任|免除~责任|无需承担~责任)
        - <them>(均|可|予以|)免责(。|;)
        - (is|are) not (answerable|accountable|responsible) for
        - no liability is accepted
        - shall not be (answerable|responsible|liable) for ~ (sub-processor*|subcontractor*|loss or corruption|data)
        - (is|are) not liable for (loss|corruption)
      by: them
      not with:
        - (indirect|consequential|force majeure|(beyond|outside) ~ control|caused by <us>|<us>'s (failure|breach|misuse|negligence))
        - (不可抗|间接损失|<us>~(原因|过错|违反|违约|擅自|不当|未按|未能|未及时|逾期)|非<them>)
        - (若|如|如果|因|由于)<us>
        - (represent*|warrants that|arrears)
        - (tax|taxes)
        - (settlement*|compromise*|for any such)
        - (its|their) affiliate*
        - if <us> (does not|fails to)
        - (<us>(如|若|如果)|除非~另有)
        - (which|that) ~ exceed* the
        - infring* … (modification*|combination*)
      unless:
        - (正常~磨损|使用不当|自然损耗|人为)
        - (outside|beyond) ~ control
        - except … (negligen*|willful|wilful|bad faith)
        - 损耗
      with:
        - (loss*|damage*|claim*|liability|responsib*|answerable|accountable)
        - (责|赔)
    preferred: absent
    reason:
      en: They would owe nothing even where the loss is their fault.
      zh: 即使损失由对方造成，对方也可据此免责。
    note:
      en: Each party should answer for loss that its own breach or negligence causes.
      zh: 因一方违约或过错造成的损失，应由该方承担。
    basis:
      - cn-civil-code 497
      - cn-civil-code 506
    wording:
      add:
        en: However, this does not apply to loss caused by <them>'s breach of <contract>, negligence or wilful misconduct.
        zh: 但因<them>违约或过错造成的除外。
      needs:
        - (loss*|damage*|injur*)
        - (责|赔)
    examples:
      fail:
        - <them> shall have no liability for any loss of data.
        - 对于数据丢失，<them>概不负责。
        - 系统升级造成服务中断的，<them>免责。
      pass:
        - <them> shall not be liable for any indirect loss.
        - 因<us>原因造成延误的，<them>不承担任何责任。
        - <them> is not responsible for any delay if <us> does not give it access.
        - <us>如连续两年亏损，<them>有权解除合同，不负违约责任。
        - <them> shall not be liable for any loss that exceeds the fees paid.
        - <them> shall have no liability for infringement that results from modification of the Software.

  indirect-loss-owed:
    title:
      en: We would owe indirect loss
      zh: 我方须赔偿间接损失
    provision: [indemnity, cap-on-liability]
    protects: either side
    severity: high
    about:
      says:
        - (indemnif*|liable|reimburse|compensate|bear) … (indirect|consequential|lost (profits|sales)|loss of profit*)
        - (赔偿|承担)…(间接损失|间接的|可得利益|预期利益|商誉损失|声誉损失|直接(和|及|或|与|、)间接)
        - shall (pay|bear) … <them>'s lost (sales|profits|revenue*)
      by: us
      not with:
        - indirect (costs|expenses|customers|subsidiar*|tax*)
    preferred: absent
    reason:
      en: Lost profits and other knock-on losses cannot be foreseen or priced, and can dwarf the contract.
      zh: 间接损失和可得利益难以预见，金额可能远超合同价款。
    note:
      en: Liability should be for direct loss only.
      zh: 赔偿范围建议限于直接损失。
    basis: cn-civil-code 584
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is liable only for direct loss, and not for lost profits or other indirect or consequential loss.
        zh: 但<us>的赔偿以直接损失为限，不包括间接损失和可得利益损失。
      change:
        direct [(and|or|and/or) indirect] (loss*|damage*): ''
        (直接损失|实际损失)[(和|及|与|以及|、)间接损失]: ''
        直接[(和|及|或|与|、)间接](损失|的): ''
        (包括|包括但不限于)…[(间接损失|可得利益损失|预期利益损失)](、|和|及): ''
        (、|及|和|以及)[(<them>的|)(声誉损失|商誉损失|间接损失|可得利益损失|预期利益损失)](等|。|;): ''
    examples:
      fail:
        - <us> shall indemnify <them> against all direct and indirect losses.
        - <us>应赔偿<them>的直接损失和间接损失。
      pass:
        - <us> shall not be liable for indirect loss.
        - <us>不承担间接损失。
        - <us> shall reimburse the direct and indirect costs of the work.

  indirect-loss-excluded:
    title:
      en: Indirect loss is not excluded for us
      zh: 未为我方排除间接损失
    provision: cap-on-liability
    protects: payee
    severity: medium
    not if:
      - (consequential|indirect) ~ (damages|loss*) … (waive*|exclu*)
    preferred:
      mentions:
        - (not|no|neither|nor) … (liab*|responsible) … (indirect|consequential)
        - (exclude*|waive*) … (indirect|consequential)
      by: [us, both, unstated]
    reason:
      en: We could be sued for their lost profits and other knock-on losses.
      zh: 我方可能须赔偿对方的可得利益等间接损失。
    note:
      en: We propose that neither party be liable for indirect loss.
      zh: 建议双方互不承担间接损失。
    wording:
      heading:
        en: Indirect Loss
      add:
        en: Neither party is liable to the other for lost profits or for any indirect or consequential loss.
      unless:
        - (consequential|indirect)
    examples:
      fail:
        - <us> shall perform the work.
        - <them> shall not be liable for any consequential loss.
      pass:
        - Neither party shall be liable for indirect or consequential loss.

  one-sided-exclusion:
    title:
      en: Only they are spared indirect loss
      zh: 只有对方不赔间接损失
    provision: cap-on-liability
    protects: [payer, partner]
    severity: medium
    about:
      mentions:
        - (not|no|neither|nor) … (liab*|responsible) … (indirect|consequential|loss of (profit*|data|revenue)|lost (profits|data))
        - 不(承担|赔偿|负责)~(间接损失|可得利益)
      by: them
      not with:
        - nor (shall|will) ~ liable
    preferred: mutual
    reason:
      en: They escape lost profits and data, and we do not.
      zh: 对方不赔偿间接损失，我方却没有同样的保护。
    note:
      en: The exclusion should apply to both parties.
      zh: 间接损失的排除应对双方同等适用。
    wording:
      add:
        en: The same exclusion applies in favour of <us>.
        zh: <us>同样不承担上述损失。
    examples:
      fail:
        - <them> shall not be liable for any indirect loss.
        - <them>不承担间接损失。
      pass:
        - Neither party shall be liable for any indirect loss.

  exclusion-exceptions:
    title:
      en: The exclusion of indirect loss has no exceptions
      zh: 间接损失的免责没有例外
    provision: cap-on-liability
    protects: payer
    severity: medium
    about:
      mentions:
        - (neither|in no event) … (liab*|responsible) … (indirect|consequential)
      by: [both, unstated]
      not with:
        - (except|other than|save|excluding)
    preferred:
      mentions:
        - (limit*|exclusion*|section*|foregoing|waiver*) … not apply
        - nothing in … (limit*|exclude*)
        - (increased|unlimited|excluded) claims
    reason:
      en: The losses that follow a data leak or a misuse of our information are mostly of this kind, and we could recover none of them.
      zh: 数据泄露或泄密造成的损失多属间接损失，我方将无法获赔。
    note:
      en: The exclusion should not cover the usual excepted matters.
      zh: 违反保密义务等情形不应适用该项免责。
    wording:
      add:
        en: This exclusion does not apply to a party's indemnification obligations, breach of confidentiality, gross negligence or wilful misconduct.
    examples:
      fail:
        - Neither party shall be liable for any consequential damages.
      pass:
        - Except for breach of confidentiality, neither party shall be liable for any consequential damages.

  no-fault-indemnity:
    title:
      en: We would pay for their own fault
      zh: 我方须为对方的过错担责
    provision: indemnity
    protects: either side
    severity: high
    about:
      mentions:
        - (indemnif*|hold harmless|responsible|bear*) … (regardless of|irrespective of|even if|even where|whether or not|notwithstanding) … (fault|negligen*|cause*|default|breach)
        - (indemnif*|hold ~ harmless) … (howsoever|however) (caused|arising)
        - (indemnif*|hold ~ harmless) … including … <them>'s (own |sole |)negligence
        - (无论|不论)~(原因|过错)…(承担|赔偿|负责)
        - (indemnif*|make good|hold ~ harmless) … (including|even) … <them>'s (own |sole |)(negligence|failure|fault|breach|default)
        - (pay|bear) … whether or not … (defect|fault|breach)
      by: us
    preferred: absent
    reason:
      en: We would carry losses that they cause, which we can neither prevent nor insure.
      zh: 不问过错一律由我方担责，对方自身造成的损失也会转嫁给我方。
    note:
      en: We can answer for what we cause, but not for the other party's own fault.
      zh: 责任应按过错承担，因贵方原因造成的部分不应由我方负责。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is not responsible for any loss to the extent that <them> caused it.
        zh: 但因<them>原因造成的部分，<us>不承担责任。
      change:
        ', [(regardless of|irrespective of|whether or not|whether caused) … (fault|negligence|circumstances|cause) ~](, (arising|resulting|in connection)|.)': ''
    examples:
      fail:
        - <us> shall indemnify <them> against all claims, regardless of <them>'s negligence.
        - 无论何种原因造成的损失，均由<us>承担。
      pass:
        - <us> shall indemnify <them> against claims caused by <us>'s negligence.

  broad-indemnity:
    title:
      en: We give a broad, one-way indemnity
      zh: 第三方索赔一概由我方承担
    provision: indemnity
    protects: either side
    severity: high
    about:
      says:
        - (shall|will|must|agrees to|hereby) ~ (indemnify|defend|keep ~ indemnified|hold ~ harmless)
        - shall (defend|protect), ~ indemnify
        - indemnifies
        - (第三方|第三人|他人)~(纠纷|争议|索赔|投诉)…(自行(承担|负责|解决)|与<them>无关|全部责任|一切责任)
        - (一切|全部|所有|任何)~(事故|纠纷|后果|风险和责任)~(由<us>~(承担|负责)|与<them>无关)
        - shall make good to <them>
      by: us
      unless:
        - (to the extent|caused by <us>|infring*|ipr claim*)
        - (<us>~(原因|过错|过失|违反|违约)|侵权|侵犯)
        - (caused by|resulting from|arising from|arising out of) ~ (negligen*|act or omission|wilful|willful)
      with:
        - (any|all) ~ (claim*|loss*|liabilit*|damage*|fines)
        - (纠纷|争议|索赔|投诉|事故|后果|责任)
      not with:
        - (withholding tax*|payroll tax*|social security)
    reason:
      en: It is not tied to our fault, and we would have no say in defending the claim.
      zh: 该责任不以我方过错为前提，对方产品或行为引起的纠纷也会由我方承担。
    note:
      en: An indemnity should cover third-party claims that we cause, with notice and control of the defence.
      zh: 第三方纠纷应按各自过错承担责任。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is liable under this indemnity only for third-party claims of which <them> gives prompt notice and lets <us> control the defence, and not to the extent that <them> caused the loss.
        zh: 但因<them>原因引起的，由<them>承担。
      change:
        ', [(regardless of|irrespective of|whether or not|whether caused) … (fault|negligence|circumstances|cause) ~](, (arising|resulting|in connection)|.)': ''
    examples:
      fail:
        - <us> shall indemnify <them> against any and all claims relating to this Agreement.
        - 使用中与第三方发生的纠纷，由<us>自行承担。
        - <us> shall indemnify <them> against all claims, regardless of the fault of anyone, arising from the works.
      pass:
        - <us> shall indemnify <them> against claims to the extent caused by <us>'s negligence.
        - 因<us>过错与第三方发生的纠纷，由<us>自行承担。
    preferred: mutual

  infringement-indemnity:
    title:
      en: No protection against infringement claims
      zh: 缺少侵权索赔的赔偿约定
    provision: [indemnity, ip-ownership-assignment]
    protects: payer
    severity: medium
    types: [sale, service, licence]
    only if:
      - (software|license|licence|deliverable*|product*|technology|platform|goods)
      - (软件|系统|技术|设备|成果|专利|设计)
    not if:
      - <them>~(保证|承诺|确保)…(不侵犯|未侵犯)~(第三方|第三人|他人)~(知识产权|合法权)
      - (施工现场|施工场地|包工包料|托运方|托运人|存货方|物业管理)
    preferred:
      says:
        - (ipr|ip|intellectual property) claim* … (indemnif*|defend)
        - <them> shall ~ (indemnify|defend) … third-party … infring*
        - (claim*|alleg*) … (infringe|infringes|misappropriates)
        - (indemnif*|defend) … (claim*|action*) … (infring*|misappropriat*)
        - (indemnif*|defend) … (infring*|misappropriat*|intellectual property|ipr*|covered claim*)
        - (infring*|misappropriat*) … (indemnif*|defend)
        - (侵权|侵犯|侵害)…(赔偿|承担~责任|负责)
        - (第三方|第三人)~(索赔|主张|指控)…(赔偿|承担|负责)
      by: [them, both, unstated]
    reason:
      en: If what they supply infringes someone's rights, we are the ones who get sued, and we would bear the cost.
      zh: 对方提供的产品或成果侵犯他人权利时，被追责的是我方，合同却未约定由对方赔偿。
    note:
      en: We ask for the usual indemnity against third-party infringement claims.
      zh: 请补充不侵权保证，并约定第三方索赔由贵方处理和赔偿。
    basis: cn-civil-code 612
    wording:
      heading:
        en: Infringement
        zh: 权利保证
      add:
        en: <them> shall defend and indemnify <us> against any third-party claim that anything supplied under <contract> infringes intellectual property rights.
        zh: <them>保证其履行<contract>不侵犯第三方的知识产权或其他合法权益；第三方因此提出索赔的，由<them>负责处理并赔偿<us>遭受的损失。
    examples:
      fail:
        - <them> shall deliver the software.
        - <them>应按期交付软件。
      pass:
        - Where an IPR Claim concerns the software, <them> indemnifies <us> in full.
        - <them> shall defend <us> against claims that the software infringes a patent.
        - <them>交付的软件侵犯第三方权利的，由<them>赔偿。

  narrow-indemnity:
    title:
      en: Their indemnity is narrow
      zh: 对方的赔偿范围过窄
    provision: indemnity
    protects: payer
    severity: medium
    about:
      mentions:
        - (indemnif*|defend) … infring* … (united states|u.s.|registered|issued) … (copyright*|patent*)
        - (indemnif*|defend) … (solely|only) … (gross negligence|willful|wilful)
        - (indemnif*|defend) … (claim*|loss*) … (gross negligence|willful misconduct|wilful misconduct)
      by: them
      not with:
        - (<them>'s negligence|its negligence|the negligence|breach of|ordinary negligence|violation of)
    preferred: absent
    reason:
      en: Most claims that their work could bring on us would fall outside it.
      zh: 对方引起的多数索赔都不在赔偿范围内。
    note:
      en: The indemnity should cover the claims that the other party's performance can cause.
      zh: 赔偿范围宜涵盖因贵方违约或过错引起的索赔。
    wording:
      add:
        en: <them> shall also indemnify <us> against any third-party claim that arises from <them>'s negligence or breach of law, or from its infringement of any intellectual property right in any country.
      change:
        (<them>'s|from its|of its) [gross negligence]: negligence
        '[gross negligence] ~ of <them>': negligence
    examples:
      fail:
        - <them> shall defend <us> against any claim that the software infringes a United States copyright.
      pass:
        - <them> shall defend <us> against any claim that the software infringes any right.

  daily-penalty:
    title:
      en: The daily penalty on us is steep
      zh: 我方承担的按日违约金过高
    provision: [liquidated-damages, late-payment]
    protects: either side
    severity: high
    about:
      says:
        - <percent>…(违约金|滞纳金|罚款|罚金|滞付金)
        - (违约金|滞纳金|罚款|罚金)~<percent>
        - (liquidated damages|penalty|delay damages|chargeback*) … <percent>
        - <percent> … (liquidated damages|penalty|delay damages)
      by: [us, both]
    preferred:
      percent a day: at most 0.05
    fallbacks:
      - percent a day: at most 0.1
    unacceptable:
      percent a day: more than 0.5
    reason:
      en: At 0.1% a day a penalty runs to 36% a year, far above any likely loss.
      zh: 每日千分之一即相当于年化36%，明显高于通常的损失；事后请求法院调减，须由我方举证。
    note:
      en: We propose a daily rate that is closer to the likely loss.
      zh: 按日违约金的比例偏高，建议调整至与实际损失相当的水平。
    basis: cn-civil-code 585
    covered by: prc-penalty-excess
    examples:
      fail:
        - <us>逾期交货的，每逾期一日，应按货款的千分之五支付违约金。
        - <us> shall pay liquidated damages of 2% of the price for each day of delay.
      fallback:
        - <us>逾期交货的，每日按货款的1‰支付违约金。
      pass:
        - <us>逾期的，每日按万分之三支付违约金。
        - <them>逾期交货的，每日按货款的5‰向<us>支付违约金。

  penalty-cap:
    title:
      en: The penalty on us runs without limit
      zh: 我方的按日违约金没有上限
    provision: liquidated-damages
    protects: either side
    severity: medium
    about:
      says:
        - (每~(日|天|周)|按日)…(违约金|滞纳金|罚款|罚金)
        - (liquidated damages|penalty|delay damages) … (per|each|every|a) (day|week)
        - (per|each|every|a) (day|week) … (liquidated damages|penalty|delay damages)
      by: us
      unless:
        - (逾期|迟延|延期|未按期|未按时)(支付|付款|付)
        - 未按~(约定|时间)~支付~(费|款)
    preferred:
      capped: true
    fallbacks:
      - name:
          en: a cap of 20%
          zh: 以20%为上限
        wording:
          add:
            en: Those damages shall not exceed 20% of <price>.
            zh: 按日计算的违约金累计不超过<price>的20%。
    reason:
      en: A penalty that accrues day by day can overtake the price itself.
      zh: 违约金逐日累加且不封顶，拖延稍久即可能超过合同价款。
    note:
      en: We propose an overall limit on these damages.
      zh: 建议为按日计算的违约金设定上限。
    wording:
      add:
        en: Those damages shall not exceed 10% of <price>.
        zh: 按日计算的违约金累计不超过<price>的10%。
    examples:
      fail:
        - <us>逾期交货的，每日按货款的万分之五支付违约金。
        - <us> shall pay liquidated damages of $500 per day of delay.
      pass:
        - <us>逾期交货的，每日按万分之五支付违约金，最高不超过货款的5%。

  lump-penalty:
    title:
      en: A large fixed penalty on us
      zh: 我方承担的违约金比例过高
    provision: liquidated-damages
    protects: either side
    severity: high
    about:
      says:
        - <percent>~(的|之|作为|支付|承担|偿付)~违约金
        - 违约金~<percent>
        - (liquidated damages|penalty|termination (fee|charge)|cancellation (fee|charge)|chargeback) ~ <percent>
        - <percent> … as (liquidated damages|a penalty)
        - (assess|charge|impose|pay) ~ (fee|penalty|charge) ~ <percent> of the (entire|total|whole)
      by: us
      unless:
        - 违约金~(不超过|不得超过|上限|为限)
    preferred:
      percent: at most 10
    fallbacks:
      - percent: at most 20
    unacceptable:
      percent: more than 50
    reason:
      en: It is owed whatever the real loss, and we would have to prove that it is excessive.
      zh: 该违约金不问实际损失即须支付；虽可请求调减，但举证责任在我方。
    note:
      en: We propose a sum that is closer to the likely loss.
      zh: 违约金比例偏高，建议调整至与可能的损失相当。
    basis: cn-civil-code 585
    covered by: prc-penalty-excess
    examples:
      fail:
        - <us>违约的，应支付合同总价30%的违约金。
        - <us> shall pay a termination fee of fifty percent (50%) of the price.
      fallback:
        - <us>违约的，应支付合同总价20%的违约金。
      pass:
        - <us>违约的，应支付合同总价5%的违约金。
        - <them>违约的，应向<us>支付合同总价30%的违约金。

  multiple-damages:
    title:
      en: We owe a multiple of the price or the loss
      zh: 我方须按数倍赔偿
    provision: [liquidated-damages, indemnity]
    protects: either side
    severity: high
    about:
      says:
        - (货款|价款|总价|总额|金额|费用|服务费|损失|报酬)(的|)(二|两|双|三|四|五|十|2|3|4|5|10)倍~(赔偿|违约金|赔付)
        - (假一赔|退一赔)(三|十)
        - (pay|liable for) ~ (twice|double|treble|triple|(two|three|five|ten) times) the ~ (price|fees|loss|damages)
      by: us
      not with:
        - (定金|为限|不超过|上限|利率)
        - (exceed*|limit*|cap*|rate)
    preferred: absent
    reason:
      en: The sum bears no relation to the loss, and we would have to go to court to reduce it.
      zh: 赔偿额与实际损失脱钩，我方只能通过诉讼或仲裁请求调减。
    note:
      en: Compensation should follow the loss.
      zh: 赔偿宜以实际损失为基础。
    wording:
      change:
        (按|按照)[(该批|全部|合同|相应|)(货款|价款|总价|总额|金额|费用|服务费|损失|报酬)(的|)(二|两|双|三|四|五|十|2|3|4|5|10)倍](向<them>|予以|进行|)赔偿: 实际损失
    examples:
      fail:
        - <us>交付不合格的，应按价款的五倍赔偿。
        - <us> shall pay three times the fees for any breach.
      pass:
        - <us>违约的，应双倍返还定金。
        - <us>的赔偿以服务费的两倍为限。

  their-fines:
    title:
      zh: 对方可自行对我方罚款
    provision: liquidated-damages
    protects: [payee, tenant]
    severity: medium
    law: China
    about:
      says:
        - <them>(有权|可)…(处以~罚款|进行罚款|予以罚款|给予~罚款|进行处罚|予以处罚|经济处罚)
      unless:
        - (申辩|异议|书面确认|累计不超过)
    preferred: absent
    reason:
      zh: 所谓罚款实为违约金，却由对方单方认定，次数和总额均不受限制。
    note:
      zh: 建议明确认定程序，给予我方说明的机会。
    wording:
      add:
        zh: 但<them>应事先书面说明事由并提供依据，<us>有权提出异议；有争议的金额在解决前不得扣收。
    examples:
      fail:
        - <them>有权视情节对<us>处以罚款。
      pass:
        - <them>有权对<us>处以罚款，<us>可在五日内申辩。

  stacked-penalties:
    title:
      en: Penalties on us stack up
      zh: 多项违约责任叠加适用
    provision: liquidated-damages
    protects: either side
    severity: high
    about:
      says:
        - (违约金|违约责任|罚款)…(同时适用|一并适用|并用|累加|叠加|合并计算|不影响~违约金)
        - 除~(违约金|罚款)~外…(还应|并应|另行|仍应|还须)~(赔偿|支付|承担)
        - 违约金,(并|同时|且|还应)~赔偿~损失
        - (liquidated damages|penalt*|chargeback*|credits) … (in addition to|cumulative|without prejudice to) … (damages|remed*|rights)
        - (liquidated damages|penalt*|chargeback*) … without limiting ~ (remed*|rights)
      by: [us, unstated]
      unless:
        - (不足|超过~部分|超出)
    preferred: absent
    reason:
      en: One breach would be paid for two or three times over.
      zh: 同一违约行为可被重复追责，违约金与赔偿叠加后将明显超过实际损失。
    note:
      en: One breach should lead to one remedy, with any penalty counting towards damages.
      zh: 同一违约行为不宜重复计罚，已付违约金应抵作损失赔偿。
    basis: cn-civil-code 585
    examples:
      fail:
        - <us>应支付10%的违约金，本条违约责任与逾期违约责任同时适用。
        - <us> shall pay liquidated damages in addition to any other remedies.
        - <us>擅自解约的，应支付违约金，并赔偿由此造成的损失。
      pass:
        - <us>应支付违约金，违约金不足以弥补损失的，应补足差额。
    wording:
      change:
        '[,(本条款|本条|该)~违约责任与~同时适用]': ''
        (违约责任|违约金)~[(可以|可|)(同时适用|一并适用|并用|累加计算|叠加计算|合并计算)](。|;): 不重复适用，以金额较高者为准
        违约金[,(并|同时|且|还应)~赔偿~损失](。|;): ，违约金不足以弥补损失的，应补足差额
      add:
        en: Notwithstanding the foregoing, only one such amount is payable for any one breach, and it counts towards any damages for that breach.
        zh: 但同一违约行为不重复计收违约金，已支付的违约金抵作损失赔偿。

  one-sided-excuse:
    title:
      en: They are excused for their own troubles
      zh: 对方以自身原因单方免责
    provision: [late-payment, liquidated-damages, payment]
    protects: payee
    severity: high
    about:
      mentions:
        - (财政|拨款|拨付|上级|审批|资金~到位|预算)…(免责|不承担|不视为|不构成|顺延|不计|除外|即视为|视为~(履行|支付|付款))
        - 除~(财政|拨款|资金)…外
        - (视为|即为)~(按期|按时|已经|已)~(支付|付款)…(财政|审查|审批)
        - (财政|支付)~申请…视为~(支付|付款|履行)
    preferred: absent
    reason:
      en: Their funding and approvals are their own affair, yet delay in them would leave us unpaid and without a remedy.
      zh: 财政拨款、内部审批属于对方自身事务，据此免责将使付款期限落空，而我方违约却无同等豁免。
    note:
      en: Funding and internal approvals should not excuse late payment.
      zh: 资金拨付和内部审批不宜作为迟延付款的免责事由。
    basis: cn-civil-code 593
    wording:
      add:
        en: Notwithstanding the foregoing, delay in <them>'s funding or approvals does not excuse late payment.
        zh: 但因资金拨付或内部审批导致付款迟延超过三十日的，<them>仍应承担逾期付款责任。
    examples:
      fail:
        - 因财政拨款迟延导致逾期付款的，<them>不承担违约责任。
      pass:
        - <them>逾期付款的，应承担违约责任。

  uneven-penalties:
    title:
      en: Their penalty is capped and ours is not
      zh: 对方的违约金封顶，责任不对等
    provision: liquidated-damages
    protects: either side
    severity: medium
    about:
      says:
        - (违约金|罚款|罚金)…(不超过|不得超过|上限|为限)
        - (liquidated damages|penalty) … (not exceed|capped|maximum)
      by: them
      not with:
        - (该项|此项|本项)
    preferred:
      mentions:
        - (违约金|罚款|罚金)…(不超过|不得超过|上限|为限)
        - (liquidated damages|penalty) … (not exceed|capped|maximum)
        - 违约金不足…(赔偿|补足)
      by: [us, both]
    reason:
      en: Once their penalty reaches its cap they lose nothing by further delay, and no such cap protects us.
      zh: 对方的违约金达到上限后即无履约压力，超出部分的损失也可能无法获赔；我方却没有同样的上限。
    note:
      en: The parties' liabilities should mirror each other.
      zh: 双方的违约责任宜对等约定。
    examples:
      fail:
        - <them>逾期交货的，每日支付1‰的违约金，但不超过货款的5%。
      pass:
        - <them>的违约金不超过货款的5%。<us>的违约金不超过货款的5%。
    wording:
      add:
        en: The same cap applies to any liquidated damages that <us> owes.
        zh: <us>承担违约金的，适用同样的上限。

  obsolete-rate:
    title:
      en: The late-payment rate points to rules that are gone
      zh: 逾期违约金援引已失效的银行规定
    provision: [liquidated-damages, late-payment]
    protects: both sides
    severity: medium
    law: China
    about:
      mentions:
        - (比照|按照|按|参照|依照)(中国|)(人民银行|银行)(有关|关于|的|)(延期|逾期)付款(的|)(有关|)规定
    preferred: absent
    reason:
      en: The central bank no longer sets such a rate, so the clause gives nothing to calculate with.
      zh: 人民银行已不再规定延期付款的统一比率，该约定没有可供计算的标准。
    note:
      en: Please state the rate itself.
      zh: 该规定已不再适用，建议写明具体比率。
    examples:
      fail:
        - 逾期付款的，应比照中国人民银行有关延期付款的规定偿付违约金。
      pass:
        - 逾期付款的，每日按万分之五偿付违约金。
    wording:
      change:
        (比照|按照|按|参照|依照)(中国|)(人民银行|银行)(有关|关于|的|)(延期|逾期)付款(的|)(有关|)规定: 按每日万分之五的标准

  their-set-off:
    title:
      en: They may deduct what they claim
      zh: 对方可自行扣款
    provision: set-off
    protects: [payee, employee]
    severity: medium
    about:
      says:
        - may … (set-off|offset|deduct|withhold)
        - (有权|可)~(直接|径行|自行|)~(扣除|扣减|抵扣|扣款|扣留|扣回)
        - (有权|可)~从~(款|费)~扣
        - may ~ (debit|charge back|reduce payment)
        - (有权|可)(拒付|拒绝支付|不予支付)(全部|所有)~(款|费)
      by: them
      unless:
        - (tax*|undisputed|agreed in writing|required by law)
        - (税|书面确认|押金|保证金|社会保险)
        - (双方|<us>)~同意
      not with:
        - withhold … (disputes in good faith|good-faith dispute|disputed in good faith|in good faith disputes|disputed (amount*|portion|sum*|part))
        - (disputes ~ in good faith|good-faith dispute|in good faith disputes) … withhold
        - (undelivered|not delivered|not performed|consent|approval)
        - carry forward
        - debit card*
    preferred: absent
    reason:
      en: They would be judge of their own claim, and we would have to sue to be paid.
      zh: 对方可自行认定违约并扣款，我方只能事后起诉追讨。
    note:
      en: Only sums that are agreed or finally decided should be deducted.
      zh: 扣款应以双方确认或生效裁判确定的金额为限。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may deduct only amounts that <us> has agreed in writing or that a court has finally awarded.
        zh: 但扣款金额须经<us>书面确认或经生效法律文书确定。
      change:
        '[,(且|)(无需|无须)~同意(或通知<us>|)](。|;)': ''
    examples:
      fail:
        - <them> may set off any amount it claims against the fees.
        - 违约金<them>有权直接从货款中扣除。
        - <them>有权拒付全部款项。
      pass:
        - <them> may withhold any sum that it disputes in good faith.
        - <them> may withhold tax as required by law.
        - <them>不得从货款中直接扣除。
        - <them> may accept debit cards.

  no-set-off:
    title:
      en: We may not withhold disputed sums
      zh: 我方不得抵销或暂扣争议款项
    provision: set-off
    protects: payer
    severity: low
    about:
      mentions:
        - (pay*|paid) … without ~ (set-off|offset|deduction|withholding)
        - (no right to|may not|shall not|must not) (set-off|offset|withhold)
        - 不得~(充抵|抵销|抵扣|冲抵|扣付货款)
        - no ~ (deduction|set-off|counterclaim) ~ (made|permitted|allowed)
        - pay … even if ~ dispute*
      by: [us, unstated, both]
      unless:
        - (good faith|disputed)
      not with:
        - without (any |)(deduction|withholding)( or withholding| or deduction|) (for|of|on account of) ~ (tax*|fees|charges)
    preferred: absent
    reason:
      en: We would have to pay in full even for a wrong invoice, and then sue to get it back.
      zh: 即使对方违约，我方也须先足额付款再另行索赔。
    note:
      en: We should be able to hold back a sum that is disputed in good faith.
      zh: 建议保留依法抵销的权利。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may withhold any amount that it disputes in good faith until the dispute is resolved.
        zh: 但<them>应付的违约金和赔偿金，<us>有权依法从应付款项中抵销。
    examples:
      fail:
        - <us> shall pay all invoices without set-off or deduction.
        - <us>不得以货款充抵违约金。
      pass:
        - <us> shall pay all invoices without set-off, except for sums disputed in good faith.
        - <us> shall pay by transfer without deduction for bank charges.

  forfeiture:
    title:
      en: What we pay is never refunded
      zh: 已付款项一概不退
    provision: [payment, deposit, termination]
    protects: [payer, tenant]
    severity: high
    about:
      mentions:
        - (non-refundable|not refundable|no refund*|never refund*|not be refunded|forfeit*)
        - (不予退还|概不退还|不退还|不予返还|不再退还|一律不退|没收|不予退回)
        - (will|shall) not be (returned|credited|repaid)
        - no (credit|refund) ~ (given|due|made|issued)
        - (fully |)earned (when|upon|on) (recei*|paid|payment)
        - no part of ~ (repayable|refundable)
        - (款|费|费用|款项)(均|概|一律|)不退(。|;|,)
      with:
        - (fee*|payment*|amount*|price|retainer|deposit|charges|paid|pay)
        - (已付|已收|已交|预付|服务费|租金|货款|费用|押金|保证金)
      unless:
        - 投标
        - (except|unless|other than|pro-rat*)
        - (<us>~(违约|违反|擅自|原因)|定金|除~外)
      not with:
        - (若|如|如果)<them>…(保证金|押金)
        - not ~ (deemed|constitute*) ~ forfeiture
        - 毁约
    preferred: absent
    reason:
      en: We would lose the money even where they are the ones who fail or walk away.
      zh: 即使因对方违约或合同提前终止，我方已付的款项也无法收回。
    note:
      en: Sums paid for what is not delivered should come back if the contract ends through no fault of ours.
      zh: 非因我方原因终止的，未履行部分对应的款项应予退还。
    basis: cn-civil-code 566
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall refund any amount paid for performance that <us> has not received if <contract> ends for any reason other than <us>'s breach.
        zh: 但非因<us>违约导致<contract>解除或终止的，<them>应在十日内退还未履行部分对应的款项。
    examples:
      fail:
        - All fees are non-refundable.
        - 已付费用概不退还。
        - 合同提前终止的，已收费用不退。
      pass:
        - Fees are non-refundable except where <them> is in breach.

  termination-at-will:
    title:
      en: Only they may walk away
      zh: 对方可任意解除合同
    provision: termination
    protects: either side
    severity: high
    about:
      says:
        - may ~ (terminate|end|revoke|dissolve) … (at any time|for convenience|without cause|for any reason|for any or no reason|without (giving |)reason*|at will|discretion)
        - may, ~ (at any time|discretion) … (terminate|cancel|end|revoke)
        - may (at any time|for convenience) ~ (terminate|cancel|end|revoke)
        - may (terminate|cancel|end) ~ (on|upon|by giving|with) ~ <period> ~ notice
        - (有权|可)~(随时|任意|无条件)~(解除|终止|取消|收回|退回)
        - (随时|无需~理由|无须~理由)~(有权|可)~(解除|终止)
        - 提前<period>~通知~(即可|可以|可|有权)~(解除|终止|退)
        - may ~ terminate … (with or without cause|without giving a reason|no reason)
        - may be (terminated|cancelled|canceled) by <them> … (at any time|without cause|for convenience|for any reason)
        - (因|由于|根据)~(计划|业务|经营|战略|政策|需要)~(调整|需要|变化),(有权|可)…(解除|终止)
      by: them
      with:
        - (any time|convenience|without cause|reason*|at will|discretion|notice)
        - (随时|任意|无条件|理由|通知)
      not with:
        - (if|in the event|upon|where|for) … (breach*|default|fails|failure|insolven*|change (of|in) control|bankrupt*|not meet|unpaid)
        - (违约|违反|逾期|未按|协商一致)
        - 许可
        - between ~ <date>
        - mutual* (written |)(consent|agree*)
        - (法定|第三十九条|战争|不可抗)
        - notice( to <us>|) (in the event|if)
      or provision: termination-for-convenience
      unless:
        - (sanction*|export control*|required by law)
    preferred: mutual
    fallbacks:
      - name:
          en: sixty days' notice, and payment for what is done
          zh: 提前六十日通知并据实结算
        wording:
          add:
            en: Notwithstanding the foregoing, <them> must give at least sixty days' written notice, and amounts accrued up to termination remain payable.
            zh: 但<them>应提前六十日书面通知<us>，并就已履行部分据实结算。
    reason:
      en: They can leave when it suits them while we stay bound, so we cannot count on the term or recover what we put in.
      zh: 对方可随时退出而我方仍受约束，合同期限没有保障，前期投入也无从收回。
    note:
      en: Any right to end the contract early should be mutual, with settlement for what has been done.
      zh: 提前解约的权利应双方对等，并就已履行部分和合理投入进行结算。
    examples:
      fail:
        - <them> may terminate this Agreement at any time for convenience.
        - <them>有权随时解除本合同。
      pass:
        - Either party may terminate this Agreement at any time on notice.
        - <us>违约的，<them>有权随时解除本合同。
        - <them> may terminate this Agreement on 30 days' notice to <us> if the plant closes.
    wording:
      add:
        en: <us> may terminate <contract> on the same terms.
        zh: <us>享有同等的解除权；据此解除的，双方应就已履行部分据实结算。
      needs:
        - (terminate|end|cancel) ~ (agreement|contract)
        - (解除|终止|取消)

  no-cure-period:
    title:
      en: They may terminate with no chance to cure
      zh: 对方解除合同不给补救期
    provision: termination
    protects: either side
    severity: medium
    about:
      says:
        - may … (terminate|cancel) … (immediately|with immediate effect|forthwith|without notice)
        - may (immediately|forthwith) (terminate|cancel)
        - may ~ terminate … any breach
        - 有权(立即|单方|直接|即时|随时)~(解除|终止)
      by: them
      with:
        - (breach*|default|fail*|violat*)
        - (违反|违约|未按|不符合|导致|问题|未能)
      unless:
        - (cure*|remed*|rectif*|uncured|material*)
        - (催告|纠正|整改|改正|补救|<period>|严重|根本|贿赂|破产)
        - 重大
        - (欺诈|骗取|骗保|贿赂|犯罪)
        - (fraud*|brib*)
        - (违法|监管处罚)
      not with:
        - (如|若|如果|因)<them>…,其有权
        - 的,其有权
    preferred: absent
    reason:
      en: A trivial slip would let them end the contract on the spot.
      zh: 不论违约轻重，对方都可立即解约，我方没有补救的机会。
    note:
      en: Termination should follow only a material breach that is not cured after notice.
      zh: 解除合同应以违约情节严重、经催告仍未改正为前提。
    basis: cn-civil-code 563
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may do so only for a material breach that <us> has not cured within thirty days after written notice.
        zh: 但<them>应先书面催告，<us>在十五日内仍未改正的，方可解除。
      change:
        有权[(立即|直接|即时|随时)](单方面|单方|)(解除|终止): 在<us>经书面催告后十五日内仍未改正时
        (immediately|with immediate effect|forthwith): ''
        without (prior |any |)notice: ''
    examples:
      fail:
        - <them> may terminate this Agreement immediately if <us> breaches any term.
        - <us>违反本合同的，<them>有权立即解除合同。
      pass:
        - <them> may terminate immediately if <us> fails to cure a breach within 30 days.
        - <us>违约且经催告仍不改正的，<them>有权立即解除合同。
        - 如<them>交付的系统未能通过测试，其有权单方解除合同。
        - 如<them>交付的系统经两轮整体联调以及其后为期较长的试运行，各项指标仍然与需求说明书所列的要求不符合的，其有权单方解除合同。

  quick-termination:
    title:
      en: A short delay lets them terminate
      zh: 我方短期迟延即可被解约
    provision: termination
    protects: either side
    severity: medium
    about:
      says:
        - (逾期|迟延|延误|延期)~(超过|达到|达|满)<period>(以上|)(的|),<them>~(有权|可)~(解除|终止)
        - (more than|over) <period> (late|overdue), <them> may ~ (terminate|cancel)
      not with:
        - <them>~(逾期|迟延|延误|延期)
        - (催告|仍未|仍不)
    preferred:
      days: at least 15
    fallbacks:
      - days: at least 10
    reason:
      en: A slip of a few days would cost us the whole contract.
      zh: 稍有迟延即可能失去整个合同，并承担解约后的赔偿责任。
    note:
      en: Termination should be kept for a serious delay.
      zh: 解除合同宜限于较严重的迟延，建议适当延长该期限。
    examples:
      fail:
        - <us>逾期交付超过3日的，<them>有权解除合同。
        - If <us> is more than five days late, <them> may terminate.
      pass:
        - <us>逾期交付超过30日的，<them>有权解除合同。
        - <them>逾期付款超过3日的，<us>有权解除合同。

  our-termination-right:
    title:
      en: We have no stated right to terminate for their breach
      zh: 对方违约时我方没有约定的解除权
    provision: [termination, liquidated-damages]
    protects: [payer, payee, tenant, landlord]
    severity: medium
    preferred:
      says:
        - may … (terminate|cancel|end)
        - (may|can) be terminated
        - (有权|可|即可)(单方|单方面|立即|随时|提前|书面通知|通知~|)(解除|终止|撤销|取消)(本|该|此|)(合同|协议|契约|订单|租赁)
        - 有权(|~合同并|~和|~或)(解除|终止|退租|退房|收回)
        - (有权|即可|可单方)~(解除|终止)(本|)(合同|协议)
      by: [us, both, unstated]
    reason:
      en: If they stop performing, we would have to prove a fundamental breach at law before we could leave.
      zh: 对方长期不履行时，我方只能依法定条件解除，须证明合同目的不能实现，难度较大。
    note:
      en: Either party should be able to terminate for a breach that is not cured.
      zh: 建议补充一方违约且经催告不改正时，另一方的解除权。
    basis: cn-civil-code 562
    wording:
      heading:
        en: Termination for Breach
        zh: 合同解除
      add:
        en: <us> may terminate <contract> by written notice if <them> commits a material breach and does not cure it within thirty days after notice.
        zh: <them>迟延履行主要义务或有其他严重违约行为，经<us>催告后十五日内仍未改正的，<us>有权解除<contract>，并要求据实结算、赔偿损失。
      unless:
        - terminat* … (breach|default)
    examples:
      fail:
        - <them> may terminate this Agreement for breach.
        - <us>违约的，<them>有权解除本合同。
      pass:
        - Either party may terminate this Agreement for material breach.
        - <them>逾期超过30日的，<us>有权解除本合同。
    not if:
      - (this letter of intent|not legally binding)
      - this (dpa|baa) … (supplement*|forms part of|incorporated into)

  locked-in:
    title:
      en: We are barred from leaving
      zh: 我方不得解除合同
    provision: termination
    protects: either side
    severity: high
    about:
      mentions:
        - (may not|shall not|cannot|no right to|not be entitled to|waives ~ right to) ~ (terminate|cancel|withdraw|suspend)
        - non-cancel*
        - 不得(以任何理由|单方面|单方|提前|中途)~(解除|终止|退)
        - (does|shall) not entitle <us> to … terminate
        - may not be (cancel*|terminated|rescheduled) … by <us>
      by: [us, unstated]
      unless:
        - (except|unless|other than) … breach
        - (除~外|协商)
      not with:
        - (order|orders|shipment*|订单|任何一位)
        - <us> may (immediately |)terminate
        - provided(,| that|, however,|, however, that) <us> shall not ~ terminate … (if|where|unless|until)
        - <us>(有权|可)~(解除|终止)…但
        - (right to receive|rebate*|letter of credit|polic*) … (cancel*|revoked)
    preferred: absent
    reason:
      en: We would stay bound even if they stopped performing.
      zh: 即使对方根本违约，我方也可能被认为无权退出。
    note:
      en: We need to be able to leave if the contract is seriously breached.
      zh: 贵方严重违约时，我方应保留解除合同的权利。
    basis: cn-civil-code 563
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may terminate <contract> if <them> commits a material breach and does not cure it within thirty days after notice.
        zh: 但<them>严重违约或依法可以解除的除外。
    examples:
      fail:
        - <us> may not terminate this Agreement during the term.
        - <us>不得以任何理由解除本合同。
      pass:
        - <us> may not terminate this Agreement except for material breach.
        - <us> may terminate if a presenter is disgraced, but <us> shall not terminate if <them> replaces the presenter.
        - The rebate may not be cancelled by <us>.
    not if:
      - (<us>|<both>|either party|a party) may terminate … (breach*|default*)

  exit-charge:
    title:
      en: Leaving costs us the whole remaining price
      zh: 提前终止须付清剩余全部费用
    provision: [termination, payment]
    protects: [payer, tenant]
    severity: high
    about:
      says:
        - (remaining|remainder|balance of|unexpired|rest of) … (become*|be|fall*|are|is) (immediately |)(due|payable)
        - (pay|owe*) … (fees|charges|rent) for the (remainder|rest|balance|remaining)
        - (early termination|cancellation) (fee|charge)
        - (支付|付清|赔偿)~(剩余|余下|未履行)~(租期|期限|期间)~(租金|费用)
        - 剩余~(租金|服务费)~(违约金|一次性)
        - (payment of|pay) ~ <percent> of … (remain*|unexpired|balance of)
        - (提前|中途)(终止|解除)…仍(应|须|需)~(支付|付清)(全部|全额)~(费|款|报酬)
      by: [us, unstated]
    preferred: absent
    reason:
      en: We would pay for what we never receive, even where they caused the ending.
      zh: 合同终止后仍须为未使用的期间付费，且未区分终止原因。
    note:
      en: On termination we should pay for what was provided up to that date.
      zh: 提前终止的，费用宜按实际履行的期间结算。
    wording:
      add:
        en: Notwithstanding the foregoing, that amount shall not exceed three months' charges, and is payable only if <them> terminates for <us>'s uncured material breach.
        zh: 但该项金额以三个月的费用为限；因<them>原因终止的，<us>无须支付。
      needs:
        - (fees|charges|rent)
        - (租金|费)
      change:
        仍(应|须|需)~(支付|付清)[(全部|全额)]~(费|款|报酬): 已履行部分对应的
    examples:
      fail:
        - On termination all fees for the remaining term become immediately due.
        - <us>提前退租的，应支付剩余租期的全部租金。
        - <us>中途解除的，仍须支付全部服务费。
      pass:
        - On termination <us> shall pay the fees accrued to that date.

  long-notice:
    title:
      en: We must give very long notice to leave
      zh: 我方解约的通知期过长
    provision: termination
    protects: [payer, payee, partner]
    severity: medium
    about:
      says:
        - may (only |)terminate … <period>('|'s|) ~ notice
        - may (only |)terminate … notice ~ <period>
        - may terminate only … <period>
        - 提前<period>~通知…(解除|终止)
      by: us
    preferred:
      days: at most 90
    reason:
      en: We would stay bound, and paying or performing, long after we had decided to leave.
      zh: 决定退出后，我方仍须在很长时间内继续履行。
    note:
      en: We propose a shorter period.
      zh: 建议缩短提前通知的期限。
    examples:
      fail:
        - <us> may terminate this Agreement on 180 days' written notice.
        - <us>可提前180日书面通知解除本合同。
      pass:
        - <us> may terminate this Agreement on 30 days' notice.

  no-way-out:
    title:
      en: A long term, with no way to leave early
      zh: 合同期限长且不能提前退出
    provision: [termination, expiration-date]
    protects: customer
    severity: medium
    types: [sale, service]
    about:
      says:
        - (initial term|term of this|continues for|continue for|runs for|in (force|effect) for|term is) … <period>
      unless:
        - (warrant*|confidential*|surviv*)
    preferred:
      months: at most 36
    reason:
      en: Our needs and the market will change, and we would be held to these terms throughout.
      zh: 期限较长，其间需求和市场变化时我方无法退出。
    note:
      en: Over so long a term we need a right to leave on notice.
      zh: 合同期限较长，我方需要保留提前通知终止的权利。
    wording:
      keep figure: true
      add:
        en: After the first twelve months, <us> may terminate <contract> for convenience on ninety days' written notice.
    examples:
      fail:
        - This Agreement continues for five years.
      pass:
        - This Agreement continues for one year.
    not if:
      - (<us>|<both>) may ~ terminate … (convenience|without cause|any reason|at any time)
      - (<us>|<both>) may (elect to |)terminate ~ (on|upon|by giving|with) ~ <period>

  short-termination-notice:
    title:
      en: They may end it on very short notice
      zh: 对方解约的通知期过短
    provision: termination
    protects: [payee, buyer]
    severity: medium
    about:
      says:
        - may (terminate|cancel|end) … (convenience|without cause|any reason|no reason|a reason) … <period>
        - may (terminate|cancel|end) … <period> … (convenience|without cause|any reason|no reason|a reason)
        - may terminate this agreement (on|upon|by giving|with) <period>('|'s|) ~ notice
      by: [them, both]
      not with:
        - (breach*|default|insolven*|fail*)
        - (death|incapacit*|disabilit*)
    preferred:
      days: at least 180
    fallbacks:
      - days: at least 90
    reason:
      en: That is too little time to replace the business or recover what we have committed.
      zh: 时间过短，我方来不及另作安排或收回投入。
    note:
      en: We need longer notice to wind down in good order.
      zh: 请给予更长的通知期，以便妥善善后。
    wording:
      needs: <them> ~ may ~ terminate ~ agreement
    examples:
      fail:
        - <them> may terminate for convenience on thirty (30) days' notice.
      pass:
        - <them> may terminate for convenience on 180 days' notice.
    not if:
      - (pilot|trial|evaluation) (agreement|period)

  their-quick-exit:
    title:
      en: They can leave in mid-engagement
      zh: 对方可在履行中途退出
    provision: termination
    protects: customer
    severity: medium
    about:
      says:
        - may terminate … (convenience|without cause|any reason|no reason) … <period>
        - may terminate … <period> … (convenience|without cause|any reason|no reason)
      by: both
    preferred:
      days: at least 90
    reason:
      en: They could walk away from unfinished work before we have anyone to take it over.
      zh: 对方可在工作未完成时退出，我方来不及安排接替。
    note:
      en: Work in hand should be finished or handed over.
      zh: 已开始的工作应完成或妥善移交。
    wording:
      keep figure: true
      add:
        en: On any such termination, <them> shall complete or hand over any work in progress, and refund amounts prepaid for work not done.
    examples:
      fail:
        - Either party may terminate a SOW for convenience on thirty days' notice.
      pass:
        - Either party may terminate for convenience on 120 days' notice.
    only if:
      - (deliverable*|statement of work|sow|consulting)

  waived-compensation:
    title:
      en: We give up all compensation when it ends
      zh: 终止时我方放弃一切补偿
    provision: termination
    protects: either side
    severity: medium
    about:
      unless:
        - (fraud|breach by <us>|<us>'s breach)
        - <us>~(违约|违反|过错)
        - (法定|第三十九条)
      mentions:
        - <us> ~ (waives|gives up|releases|no right to|not be entitled to) … (compensation|goodwill|indemnity)
        - <them> … (no|not) ~ (liable|liability|obligation) … (goodwill|investment*|prospective profits|anticipated (sales|profits))
        - <them>~(解除|终止|退回)…(不予|无需|无须|不作|不给予|不承担)(向<us>|给予|支付|承担|)~(补偿|任何费用)
        - <us>~放弃~(索赔|求偿|追偿|赔偿)
        - neither <both> ~ (owes|liable|obligat*) … (goodwill|investment*)
      with:
        - (terminat*|expir*|ends)
        - (解除|终止|退回|放弃)
    preferred: absent
    reason:
      en: What we invest in their business would be lost without payment, however the contract ends.
      zh: 无论因何终止，我方的前期投入都得不到补偿。
    note:
      en: The waiver should not cover a termination that is not our fault.
      zh: 非因我方原因终止的，应补偿我方的合理投入。
    wording:
      add:
        en: However, this does not apply where <contract> ends because of <them>'s breach or for its convenience.
        zh: 但非因<us>原因导致的，<them>应补偿<us>因此发生的合理费用。
    examples:
      fail:
        - <us> waives any compensation for goodwill on termination.
        - <them>解除合同的，无需给予任何补偿。
      pass:
        - <us> is entitled to fair compensation on termination.

  their-suspension:
    title:
      en: They may suspend without warning
      zh: 对方可不经通知中止履行
    provision: suspension
    protects: payer
    severity: medium
    about:
      says:
        - may … (suspend|disable|discontinue|cut off) … (without (prior |advance |any |)notice|at any time|discretion|immediately|believes|suspect*)
        - may (immediately|at any time|remotely) ~ (suspend|disable)
        - (有权|可)~(随时|不经通知|无需通知|立即)~(中止|暂停|停止|中断)
        - may ~ (deactivate|suspend|disable|withhold) … without (further |prior |)notice
        - (unpaid|overdue|past due|late|fails to pay) … may ~ (suspend|deactivate|disable)
        - may suspend … (unpaid|overdue|past due)
      by: them
      unless:
        - (days' (prior |)(written |)notice|<period>('|'s|) (prior |)(written |)notice|after (written |)notice|undisputed)
    preferred: absent
    reason:
      en: What we depend on could stop overnight on their word alone.
      zh: 对方可自行决定停止履行，我方业务可能随时中断。
    note:
      en: Suspension should follow notice and a chance to put things right.
      zh: 中止履行应事先通知，并给予合理的改正期限。
    wording:
      add:
        en: Notwithstanding the foregoing, except in an emergency, <them> shall first give ten days' written notice and an opportunity to cure.
        zh: 但除紧急情况外，<them>应提前十日书面通知<us>并给予改正机会。
      change:
        (with or without notice|at any time|immediately|without (prior |advance |any |)notice): ''
        (有权|可)[(随时|不经通知|无需通知|立即)]: ''
    examples:
      fail:
        - <them> may suspend the service at any time without notice.
        - <them>有权随时暂停服务。
      pass:
        - <them> may suspend the service on 30 days' notice of non-payment.

  unilateral-change:
    title:
      en: They may change the deal alone
      zh: 对方可单方变更合同
    provision: amendment
    protects: either side
    severity: high
    about:
      says:
        - may … (amend|modify|change|update|revise|vary|alter) ~ (agreement|terms|addendum|manual|policies|policy|territory|specification*)
        - may ~ (modify|change|remove|discontinue|withdraw|alter) ~ (feature*|function*|service*|product*)
        - (有权|可以|可|保留)~(单方|随时|自行|)~(修改|变更|调整)~(本协议|本合同|条款|规则|标准|服务内容|功能|数量|规格|规模)
        - 保留…(调整|修改|变更)的权利
        - may … (add|alter|retire|redraw|reduce|reissue|replace|withdraw) … (feature*|territory|this addendum|this agreement|these terms|product*) … (at any time|sees fit|discretion|without)
        - may be (amended|changed|modified|altered|varied|updated|revised) ~ by <them>
        - as <them> (revises|updates|amends|changes)
        - may (update|modify|change|revise|amend) ~ (service levels|support|procedures|documentation|program*|price list|exhibit*|schedule*)
        - may ~ (retire|discontinue|substitute) ~ (module*|feature*|product*|materials|components)
        - (guide|manual|polic*|program*), which <them> may (update|change|revise|amend)
        - may change ~ (materials|processes|components)
        - <them>…(有权|可)(变更|调换|调整)<us>~(铺位|面积|区域|场地)
        - (有权|可)(用|以)(同类|同等|类似|其他)~(替代|代替|替换)
        - may substitute ~ (goods|items|parts)
      by: them
      unless:
        - (agree* in writing|written consent|mutual*|signed by|not materially)
        - (协商|书面同意|书面确认|经<us>)
        - (without materially|infring*|covered claim)
      not with:
        - (personnel|staff)
        - not (substantially|materially) (diminish|reduce|degrade)
        - (certificate* of insurance|insurance (polic*|certificate*|cover*)|additional insured*)
        - notice … of ~ (cancellation|non-renewal)
        - (shall (immediately |automatically |)terminate|(on|upon) (termination|expiry|expiration))
    preferred: absent
    fallbacks:
      - name:
          en: thirty days' notice and a right to leave
          zh: 提前三十日通知，我方有权解除
        wording:
          add:
            en: Notwithstanding the foregoing, <them> shall give thirty days' notice of any such change, and <us> may then terminate <contract> without charge.
            zh: 但<them>应提前三十日书面通知，<us>不同意的，有权解除<contract>且不承担违约责任。
    reason:
      en: What we sign today could be rewritten tomorrow without us.
      zh: 已谈定的条件可被对方随时改写，我方既无异议权也无退出权。
    note:
      en: Changes that affect us should need both parties' agreement.
      zh: 影响我方权利义务的变更，应经双方书面确认。
    basis: cn-civil-code 543
    wording:
      add:
        en: Notwithstanding the foregoing, no such change that adversely affects <us> takes effect without <us>'s written consent.
        zh: 但对<us>权利义务有不利影响的调整，须经<us>书面同意。
      change:
        <them> [may](,|) ~ (amend|modify|change|update|revise|vary|alter|remove|discontinue|withdraw): may, with <us>'s prior written consent,
        (in|at) its (sole |absolute |sole and absolute |)discretion: ''
        without (prior |advance |any |further |)(written |)(notice|consent|approval)( (to|of|from) <us>|): ''
        without <us>'s (prior |)(written |)(consent|approval): ''
        without the (prior |)(written |)(consent|approval) of <us>: ''
        (at any time|from time to time|unilaterally|freely): ''
        <them>[(有权|可)(随时|单方面|单方|自行|)]~(修改|变更|调整): 经<us>书面同意，可以
    examples:
      fail:
        - <them> may amend this Agreement at any time.
        - <them>有权随时修改本协议。
        - <them>可以用其他型号代替。
      pass:
        - <them> may amend this Agreement with <us>'s written consent.
        - <them>不得单方变更本合同。
        - <them> shall keep such cover as may be needed, and give <us> notice of any cancellation of or change to the policy.
        - Upon termination, <them> may discontinue the Service.

  price-rise:
    title:
      en: They may raise the price at will
      zh: 对方可单方涨价
    provision: [price, payment]
    protects: [payer, tenant]
    severity: high
    about:
      says:
        - may … (increase|raise|adjust|change|revise|vary|reset) ~ (fee*|price*|rate*|charge*|rent)
        - (fees|prices|rates|charges) ~ (subject to change|may be (increased|changed|adjusted|revised))
        - (then-current|then current|prevailing) (list |standard |)(price*|rate*)
        - (有权|可)~(调整|上调|提高|变更)~(价格|费用|租金|收费|单价|服务费)
        - may ~ (change|revise|update) (the|its) price list
        - (price*|rates|fees) … (in effect|ruling|current) ~ (at the time|on the (day|date)) of (shipment|delivery|despatch|dispatch)
        - (rates|prices|fees), which <them> ~ (reset|adjust|change|revise)*
        - (prices|fees|rates) may be (increased|changed|adjusted|revised|modified)
        - (renewal|each year|annually) … (list price|then-current|then current)
        - may ~ (increase|adjust) … (fees|prices|rates|discount*)
        - (涨价|上涨)(的|时|),~(价格|单价|费用|价款)(相应|随之|同步|自动)(上调|调整|提高|上浮)
        - (prices|fees) … subject to ~ surcharge*
      by: [them, unstated]
      unless:
        - (not exceed|no more than|not more than|capped|cpi|consumer price|agree* in writing|mutual*|written consent)
        - (协商|不超过|书面同意)
        - (by|up to|more than) ~ <percent>
    preferred: absent
    fallbacks:
      - name:
          en: once a year, by at most 5%
          zh: 每年至多一次，涨幅不超过5%
        wording:
          add:
            en: Notwithstanding the foregoing, any increase is limited to 5% once a year, on sixty days' written notice.
            zh: 但每年至多调整一次，涨幅不得超过5%，并应提前六十日书面通知<us>。
    reason:
      en: There is no ceiling, so we cannot budget and cannot refuse.
      zh: 涨价没有幅度和频次限制，我方无法预算，也无权拒绝。
    note:
      en: Prices should hold for the agreed term unless we both agree otherwise.
      zh: 合同期内的价格调整应经双方书面确认。
    wording:
      add:
        en: Notwithstanding the foregoing, no increase takes effect without <us>'s written consent.
        zh: 但价格调整须经<us>书面同意后方可执行。
      change:
        <them> [may](,|) ~ (increase|raise|adjust|change|revise|vary|reset): may, with <us>'s prior written consent,
        (in|at) its (sole |absolute |sole and absolute |)discretion: ''
        without (prior |advance |any |further |)(written |)(notice|consent|approval)( (to|of|from) <us>|): ''
        without <us>'s (prior |)(written |)(consent|approval): ''
        without the (prior |)(written |)(consent|approval) of <us>: ''
        (at any time|from time to time|unilaterally|freely): ''
        <them>[(有权|可)(随时|单方面|单方|自行|)]~(调整|上调|提高|变更): 经<us>书面同意，可以
    examples:
      fail:
        - <them> may increase the fees at any time.
        - <them>有权根据市场情况调整价格。
        - 运费上涨的，单价随之上调。
        - Prices are subject to fuel surcharges.
      pass:
        - <them> may increase the fees once a year by no more than 3%.

  fee-escalation:
    title:
      en: The price rises steeply each year
      zh: 价格每年大幅上涨
    provision: price
    protects: payer
    severity: medium
    about:
      says:
        - (fees|prices|charges|rates) ~ (increase*|rise|escalate) ~ by <percent>
        - (服务费|价格|单价|使用费|许可费)~(每年|逐年)~(递增|上浮|上调|上涨)<percent>
      with:
        - (year*|annual*|annum|anniversary|renewal)
        - 年
      not with:
        - (if|unless|more than|lesser)
        - (超过|如|若)
    preferred:
      percent a year: at most 5
      percent: at most 5
    reason:
      en: The rises compound, whatever happens to their costs.
      zh: 涨幅逐年累积，且与对方成本无关。
    note:
      en: We can accept a yearly rise nearer to inflation.
      zh: 年度涨幅宜与物价水平相当。
    examples:
      fail:
        - The fees increase by 12% on each anniversary.
        - 服务费每年递增10%。
      pass:
        - The fees increase by 3% each year.

  sole-discretion:
    title:
      en: Their word is final
      zh: 对方的认定即为最终结论
    provision: [amendment, acceptance]
    protects: either side
    severity: medium
    about:
      mentions:
        - (determination|decision|certificate|calculation|records|finding*) … (final and binding|conclusive)
        - (determined|calculated|decided|valued) (solely by <them>|by <them> (alone|in its (sole|absolute)))
        - <them> ~ (determine|decide)* … (sole|absolute) discretion
        - (解释权~<them>|<them>~解释权)
        - 以<them>(的|)(认定|统计|记录|核定|评定|确认|数据|解释|检验|考核)~为准
        - <us>不得提出~异议
        - <them>有权单方~(认定|确认|决定)
        - <them> alone (decides|determines)
        - (savings|amount|value) ~ <them> (determine|determines|calculates)
        - (数量|重量|质量|用量|工作量|金额|结果)…以<them>~(检验|检测|化验|过磅|磅单|计量|测量|统计|记录|核算|系统数据|后台数据)~为准
        - (合同|协议|未尽事宜|条款)由<them>(负责|)解释
      unless:
        - (arbitrat*|court|independent|manifest error)
        - (仲裁|法院|双方共同)
      by: [us, unstated, them]
      not with:
        - currency
        - 否则
        - <us>('s|') ~ (determination*|decision*|certificate*|calculation*|records|finding*)
        - (determination*|decision*|certificate*|calculation*|records|finding*) (of|by|made by) <us>
        - acting reasonably
        - (decide*|determine*)(,|) in its ~ discretion(,|) to
    preferred: absent
    reason:
      en: They would decide questions on which they have an interest, and we could not challenge the answer.
      zh: 对方既是当事人又是裁判者，我方对其认定没有异议和复核的机会。
    note:
      en: Such a decision should be reasonable and open to challenge.
      zh: 建议保留提出异议并共同委托第三方复核的权利。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall act reasonably and in good faith, and <us> may dispute the result.
        zh: <us>对此有异议的，可要求双方共同委托第三方复核，费用由责任方承担。
      needs:
        - (final|conclusive|amount*|value|calculat*|price*|fee*)
        - (为准|异议|解释权|单方)
      change:
        '[,<us>不得提出(任何|)异议](。|;)': ''
        由[<them>(负责|)]解释: 双方协商
        解释权(均|)(归|属于|在)[<them>]: 双方
    examples:
      fail:
        - <them>'s determination of the savings is final and binding.
        - 服务数量以<them>统计的数据为准。
        - 重量以<them>地磅的磅单为准。
        - 考核以<them>的统计为准，<us>不得提出异议。
        - 本协议由<them>负责解释。
      pass:
        - The arbitrator's decision is final and binding.
        - <us>'s decision on any such matter is conclusive.
        - The determination of <us> is final and binding.
        - If <them> decides in its sole discretion to build a second plant, it shall tell <us>.

  payment-days:
    title:
      en: They pay too late
      zh: 付款期限过长
    provision: payment
    protects: payee
    severity: high
    about:
      by: [them, unstated, both]
      with:
        - (invoice*|fees|price|charges|payment*|amounts)
        - (款|费|价)
      not with:
        - (late|overdue|fails|terminat*|refund*|audit*|dispute*)
        - (质保|保修|保证金|逾期|违约|退还)
      says:
        - (pay|paid|payable|due) … (within|net|no later than|not later than) <period> (of|after|from|following)
        - (payable|due|paid) (within|net|in) <period>
        - (payable|due|paid) <period> (after|from|following)
        - pay ~ (within|net) <period>
        - terms (are|shall be|of) ~ <period>
        - (后|起)<period>(内|之内)~(支付|付款|付清|结清)
        - (账期|月结)~<period>
      unless:
        - (liab*|indemn*|royalt*|expir*)
        - (工资|医疗|赔偿|退)
    preferred:
      days: at most 30
    fallbacks:
      - days: at most 45
      - days: at most 60
    unacceptable:
      days: more than 90
    reason:
      en: We would be financing their business, and carrying the risk that they fail meanwhile.
      zh: 账期过长，我方须长期垫资并承担对方的信用风险。
    note:
      en: We ask for shorter payment terms.
      zh: 付款期限偏长，建议缩短。
    examples:
      fail:
        - <them> shall pay each invoice within ninety (90) days of receipt.
        - <them>应在验收后90日内支付货款。
      fallback:
        - <them> shall pay each invoice within 45 days.
      pass:
        - Invoices are payable net 30.
        - <them>应在验收后十个工作日内支付货款。

  no-due-date:
    title:
      en: A payment has no due date
      zh: 付款没有期限
    provision: payment
    protects: payee
    severity: high
    about:
      by: [them, unstated, both]
      in: [payment, deposit]
      unless:
        - (违约|<period>(内|之内|以内)~(支付|付|结)|后<period>|<date>|当日|即时|立即)
        - (天|日)内
      says:
        - (验收|到货|交付|交货|签订|完成|合格|期满|收到发票|确认)~后(,|)(<them>|)(应|再|即|)(向<us>|)(一次性|)(支付|付清|付款|结清|付给)
        - 期满后无质量问题(支付|付清|退还)
        - (验收|到货|交付|交货|签订|合格)后( |)<percent>
    preferred: absent
    reason:
      en: With no date they are never late, so neither interest nor the right to terminate ever starts to run.
      zh: 只写了付款条件而没有期限，对方不构成逾期，违约金和解除权都无从起算。
    note:
      en: Please state when each payment falls due.
      zh: 请写明每笔款项的支付期限。
    basis: cn-civil-code 511
    examples:
      fail:
        - <them>于验收合格后支付全部货款。
      pass:
        - <them>于验收合格后10日内支付全部货款。
    wording:
      change:
        (验收|到货|交付|交货|签订|完成|合格|期满|收到发票|确认)~[后](,|)(<them>|)(应|再|即|)(向<us>|)(一次性|)(支付|付清|付款|结清|付给): 后十个工作日内
        (验收|到货|交付|交货|签订|合格)[后]( |)<percent>: 后十个工作日内支付
        期满后无质量问题[(支付|付清|退还)]: 的，应于十个工作日内<same>

  pay-when-paid:
    title:
      en: We are paid only if someone pays them
      zh: 以第三方付款为付款条件（背靠背）
    provision: payment
    protects: [payee, landlord]
    severity: high
    about:
      mentions:
        - (pay*|paid) … (only |)(after|when|if|once|until) <them> (has |)(receive*|is paid|been paid) ~ (payment|funds|from)
        - (contingent|conditional|conditioned) (on|upon) ~ (receipt of (payment|funds)|being paid)
        - 收到~(业主|第三方|客户|最终用户|发包|建设单位|上游)~(款|费)~后
        - (业主|第三方|最终用户|建设单位)~(付款|支付|回款)~(为前提|为条件|后,<them>|比例)
        - (业主|发包人|第三方)未付款的,…顺延
        - (资金|拨款|款项|贷款)到位(后|之后)~(支付|付款|付清|结算)
        - (销售完毕|售完|售出|销售回款|实现销售)(后|之后)~(支付|付款|付清|结算)
        - (only if|if and when|only when|only after) <them> (is paid|has been paid|receives payment)
        - (receipt of|receives) payment … condition precedent … (pay|payment)
    preferred: absent
    reason:
      en: We would carry the credit risk of a stranger, and could wait for ever.
      zh: 回款取决于我方无法控制的第三方，可能遥遥无期。
    note:
      en: Our payment should not depend on a third party.
      zh: 付款不宜以第三方付款为前提，建议约定最迟付款期限。
    covered by: prc-sme-payment
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall in any event pay within sixty days after the invoice.
        zh: 但无论上述条件是否成就，<them>最迟应在<us>交付后六十日内付清。
    examples:
      fail:
        - <them> shall pay only after <them> receives payment from its client.
        - <them>收到业主的工程款后向<us>付款。
        - <them>在项目资金到位后支付余款。
        - <them>待商品售完后结算。
        - Fees are due only if <them> is paid by the owner.
      pass:
        - <them> shall pay within 30 days after it receives the invoice.

  audit-sets-price:
    title:
      zh: 结算以对方的审计结果为准
    provision: [payment, price]
    protects: payee
    severity: high
    law: China
    about:
      mentions:
        - (结算|价款|金额|造价|费用)…以~(审计|财政评审|财审|财政审核)~(为准|为依据|作为~依据)
      unless:
        - (共同委托|双方认可|双方确认|逾期未)
    preferred: absent
    reason:
      zh: 审计没有期限，我方也无从参与，价款可能被核减且长期无法收回。
    note:
      zh: 建议约定审计期限及逾期的处理。
    wording:
      add:
        zh: 但<us>提交结算资料后九十日内未出具审计结论的，双方按<contract>约定的计价方式结算并付款。
    examples:
      fail:
        - 工程价款以财政评审结论为准。
      pass:
        - 结算金额以双方共同委托的审计机构的意见为准。

  we-fund-the-work:
    title:
      zh: 我方须垫资履行
    provision: payment
    protects: payee
    severity: medium
    law: China
    about:
      says:
        - <us>(应|须|需|负责|同意|自愿|先行|全额|自行)~垫资
        - 由<us>~垫资
      unless:
        - 垫资~(利息|利率)
    preferred: absent
    reason:
      zh: 资金成本和对方的信用风险全在我方；未约定利息的，通常无法主张。
    note:
      zh: 建议约定垫资的利息。
    wording:
      add:
        zh: 垫资利息自实际垫付之日起按一年期贷款市场报价利率计算，由<them>随本金一并支付。
    examples:
      fail:
        - 本项目由<us>全额垫资。
      pass:
        - <them>不得要求<us>垫资。

  paid-by-bill:
    title:
      zh: 对方可用承兑汇票付款
    provision: payment
    protects: payee
    severity: medium
    law: China
    about:
      says:
        - (以|用|采用|通过)~(承兑汇票|商票|供应链票据|电子债权凭证)~(支付|付款|结算)
        - (付款|支付|结算)方式(为|:)~承兑汇票
      unless:
        - (贴现|贴息)
    preferred: absent
    reason:
      zh: 账期被变相延长，贴现成本和到期不能兑付的风险由我方承担。
    note:
      zh: 以票据付款的，建议明确贴现费用和不能兑付时的处理。
    wording:
      add:
        zh: 以票据支付的，贴现费用由<them>承担；票据到期未获兑付的，视为<them>未付款。
    examples:
      fail:
        - 价款以商业承兑汇票结算。
      pass:
        - <them>不得以承兑汇票支付。

  late-payment-remedy:
    title:
      en: Nothing happens if they pay late
      zh: 对方逾期付款没有约定后果
    provision: [late-payment, liquidated-damages, payment]
    protects: payee
    severity: medium
    types: [sale, service, licence]
    preferred:
      mentions:
        - (late|overdue|past due|unpaid|not paid|fails to pay) … (interest|charge|fee)
        - interest … (late|overdue|past due|unpaid|not paid)
        - (逾期|迟延|延期|延迟|未按|拖欠|不按|超过|拒不)~(付|款|费)…(违约金|利息|滞纳金|罚金|罚款)
        - (逾期|迟延|延期)(付款|支付)…(款项|金额)…违约金
        - 加收…滞纳金
        - (按|以)~(应付|未付|欠付)~(款|金额|费)…(违约金|利息|滞纳金|计算)
    reason:
      en: Paying late would cost them nothing, and we would have to keep performing.
      zh: 对方拖欠款项没有成本，我方也没有中止履行的合同依据。
    note:
      en: We propose interest on late payments, and a right to pause while they are outstanding.
      zh: 建议补充逾期付款的违约金，以及我方中止履行的权利。
    wording:
      heading:
        en: Late Payment
        zh: 逾期付款
      add:
        en: Overdue amounts that are not disputed in good faith bear interest at 1% a month, or the highest lawful rate if lower.
        zh: <them>逾期付款的，每日按未付金额的万分之五支付违约金；逾期超过三十日的，<us>有权中止履行，履行期限相应顺延。
      unless:
        - free (pilot|trial)
    examples:
      fail:
        - <them> shall pay each invoice within 30 days.
        - <them>应于验收后十日内付款。
      pass:
        - Overdue amounts bear interest at 1% a month.
        - <them>逾期付款的，每日支付万分之五的违约金。
        - 付款延误的，赔偿费按应付费用的万分之三逐日计算。
    only if:
      - (invoice*|fees|price)
      - (款|费)
    not if:
      - not (include|bear|accrue) ~ interest
      - 逾期付款的,~(不承担|免除)

  late-stop:
    title:
      en: We must keep performing long after they stop paying
      zh: 对方欠款很久我方才能停止履行
    provision: [suspension, late-payment, termination]
    protects: payee
    severity: medium
    about:
      by: us
      with:
        - (付|款|费)
        - (pay*|unpaid|overdue|due)
      says:
        - (逾期|拖欠|迟延)~超过<period>(的|),~(暂停|中止|停止)
        - may suspend … (unpaid|overdue|past due) ~ <period>
        - may suspend … <period> (overdue|past due|late)
    preferred:
      days: at most 30
    reason:
      en: All that time we would be working on credit for someone who is already in default.
      zh: 对方已经违约，我方仍须长期垫资履行，欠款会越积越多。
    note:
      en: We propose a shorter period before performance may pause.
      zh: 建议缩短我方可中止履行或解除合同的等待期。
    examples:
      fail:
        - <them>逾期付款超过90日的，<us>有权暂停服务。
        - <us> may suspend the services if fees remain unpaid for 90 days.
      pass:
        - <them>逾期付款超过15日的，<us>有权暂停服务。

  delay-not-ours:
    title:
      en: Our dates do not move when they hold us up
      zh: 因对方原因延误，我方的期限不顺延
    provision: [delivery, liquidated-damages]
    protects: payee
    severity: medium
    types: [sale, service]
    about:
      says:
        - (逾期|迟延|延期|未按期|未按时|不能按期)~(交|完成|完工|竣工|提供|提交)…(违约金|罚)
        - (liquidated damages|penalty) … (delay*|late|lateness|overdue|(each|per|every|a) (day|week))
        - (delay*|late|overdue|miss*|fails to (deliver|complete|meet)|(each|per|every) (day|week)) … (liquidated damages|penalty)
        - delay damages
      by: us
    preferred:
      mentions:
        - 顺延
        - (<them>|不可归责)~(原因|过错)…(除外|不承担|不负|免)
        - 因<us>~(原因|过错)
        - (extend*|extension|adjust*|excused|relie*) … (caused by|due to|results from) <them>
        - delay* … (caused by|attributable to) <them>
    reason:
      en: We would pay for delay even where their late payment, changes or silence caused it.
      zh: 对方迟延付款、变更要求或不予配合造成的延误，也要由我方承担违约金。
    note:
      en: Dates should move for delay that is not ours.
      zh: 非因我方原因造成延误的，期限应相应顺延。
    basis: cn-civil-code 592
    wording:
      add:
        en: Each date is extended by any delay that <them> causes.
        zh: 因<them>迟延付款、变更要求或未予配合造成延误的，<us>的履行期限相应顺延，且不承担违约责任。
      heading:
        en: Delay Caused by Others
        zh: 期限顺延
    examples:
      fail:
        - <us>逾期交货的，每日支付万分之五的违约金。
        - <us> shall pay liquidated damages for late delivery.
      pass:
        - <us>逾期交货的，每日支付违约金；因<them>原因延误的，工期顺延。
        - <us> shall then wind down the study, and no penalty applies to either side.

  no-delay-damages:
    title:
      en: We recover nothing for delay that they cause
    provision: [delivery, cap-on-liability]
    protects: payee
    severity: medium
    about:
      mentions:
        - <us> ~ (not be entitled to|no (claim|right) (to|for)|waives) ~ (damages|compensation|costs) … delay*
        - extension of time ~ <us>'s (sole|only|exclusive) (and exclusive |)remedy
        - <us>'s (sole|only|exclusive) (and exclusive |)remedy … delay* … extension
      unless:
        - (except|unless|other than) … <them>
        - (force majeure|caused by <us>)
    preferred: absent
    reason:
      en: We would carry the cost of idle staff and equipment even where they hold us up.
    note:
      en: Each side should bear the cost of the delay that it causes.
    wording:
      change:
        (however|howsoever) caused: ''
      add:
        en: However, <us> may recover its reasonable costs of any delay that <them> causes.
    examples:
      fail:
        - <us> shall not be entitled to compensation for any delay.
      pass:
        - <us> has no claim for damages for delay, unless <them> caused it.

  cover-at-our-cost:
    title:
      en: They may have others do the work at our cost
      zh: 对方可另行委托并由我方承担费用
    provision: [warranty, termination]
    protects: payee
    severity: medium
    about:
      says:
        - <them> may … (step in|(buy|purchase|procure|obtain) (replacement|substitute)|(complete|perform) the (work|services)) … (at <us>'s (sole |)(cost|expense)|charge <us>|recover ~ from <us>)
        - <them>(有权|可)~(另行|自行)(采购|委托|聘请)…(费用|差价)~由<us>承担
      unless:
        - (notice|reasonabl*|cure|remed*)
        - (通知|催告|合理|仍未|仍不|逾期|未在)
    preferred: absent
    reason:
      en: We get no chance to put it right, and no say in what it costs.
      zh: 我方既没有补救的机会，也无法控制费用。
    note:
      en: We ask for a chance to put it right first.
      zh: 建议先给予我方补救的机会。
    wording:
      add:
        en: However, <them> shall first give <us> written notice and ten days to remedy the failure, and may recover only its reasonable additional costs.
        zh: 但<them>应先书面通知<us>在十日内补救，<us>承担的费用以合理的增加部分为限。
    examples:
      fail:
        - <them> may complete the work at <us>'s expense.
        - <them>有权另行采购，差价由<us>承担。
      pass:
        - After ten days' notice <them> may complete the work at <us>'s expense.

  acceptance-deadline:
    title:
      en: Acceptance has no deadline
      zh: 验收没有期限，也不视为合格
    provision: acceptance
    protects: payee
    severity: high
    about:
      says:
        - (及时|尽快)~(组织|进行)~验收
        - (组织|进行|负责)~验收
        - 验收合格后
        - (subject to|upon|after|following|until) (<them>'s |final |written |its |)acceptance
        - is accepted until
        - may reject
      unless:
        - (purchase order*|orders)
    preferred:
      says:
        - (视为|视同|即为|即认为|认为)~(合格|验收|通过|符合|认可|接受)
        - (deemed|considered|treated as) ~ (accept*|approved)
    fallbacks:
      - name:
          en: deemed acceptance after thirty days
          zh: 三十日未验收视为合格
        wording:
          add:
            en: Unless <contract> sets another period, anything that <them> has not rejected in writing, with reasons, within thirty days after delivery is deemed accepted.
            zh: 除另有约定的期限外，<them>应在<us>交付后三十日内完成验收；逾期未提出书面异议或已投入使用的，视为验收合格。
    reason:
      en: Payment, risk and the warranty all wait on an acceptance that they can put off for ever.
      zh: 付款、风险转移和质保期起算都系于验收，对方拖延验收即可无限期推迟。
    note:
      en: We propose a fixed time for acceptance, after which it is deemed given.
      zh: 建议明确验收期限，并约定逾期未提出异议视为合格。
    basis: cn-civil-code 621
    examples:
      fail:
        - <them>收到申请后应及时组织验收。
        - The fees are payable upon acceptance of the work by <them>.
      pass:
        - <them>应在7日内组织验收，逾期视为验收合格。
        - <them> may reject the work within 10 days, failing which it is deemed accepted.
    wording:
      add:
        en: Unless <contract> sets another period, anything that <them> has not rejected in writing, with reasons, within ten business days after delivery is deemed accepted.
        zh: 除另有约定的期限外，<them>应在<us>交付后十个工作日内完成验收；逾期未提出书面异议或已投入使用的，视为验收合格。
      heading:
        en: Deemed Acceptance
        zh: 验收期限

  endless-objection:
    title:
      zh: 对方提出质量异议不受期限限制
    provision: acceptance
    protects: payee
    severity: medium
    law: China
    about:
      mentions:
        - (验收|异议|检验)~不受~(时间|期限|期间)~限制
        - <them>(有权|可)随时~(提出|提)~(异议|退货)
      not with:
        - (质保期|保修期|保证期)内
    preferred: absent
    reason:
      zh: 交付多年后仍可能被退货或索赔，届时难以查明原因。
    note:
      zh: 建议明确异议期限。
    wording:
      change:
        (有权|可)[随时]~(异议|退货): 在验收后十二个月内
        '[不受~(时间|期限|期间)~限制]': 应在交付后十二个月内进行
    examples:
      fail:
        - <them>可随时就质量提出异议。
        - <them>的验收不受时间限制。
      pass:
        - 质保期内<them>可随时提出异议。

  subjective-acceptance:
    title:
      en: Acceptance turns on their satisfaction
      zh: 验收以对方满意为标准
    provision: [acceptance, warranty]
    protects: payee
    severity: medium
    about:
      mentions:
        - (to|meet*) <them>'s (sole |complete |full |entire |absolute |)satisfaction
        - (satisfactory|acceptable) to <them>
        - (reject*|accept*|approv*) … (sole|absolute) (discretion|opinion|judg*)
        - (直至|达到|令|使)<them>~满意
        - <them> … (entirely|fully|completely) satisfied
        - reject … (unsatisfactory|for any reason)
        - (不加解释|无需说明理由|无须说明理由|不说明理由)…(拒收|退|不予接收|未被接收)
        - (直至|直到)<them>~(认可|接受)
        - (re-perform*|revis*|rework*|redo) … (as often as|as many times as|unlimited)
      unless:
        - reasonabl*
      not with:
        - (nomination*|order|orders|assign*|insur*|counsel|in form|form and substance)
        - in a form
        - (publicity|(news|press) release*|public announcement*)
    preferred: absent
    reason:
      en: There is no standard that we can be sure to meet, so the rework never has to end.
      zh: 没有客观标准，对方可反复要求返工而不付款。
    note:
      en: Acceptance should be measured against agreed criteria.
      zh: 验收应以双方确认的客观标准为依据。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may reject only what materially fails to meet the agreed specification, and shall give its reasons in writing.
        zh: 但验收应以双方书面确认的标准为依据；符合该标准的，<them>不得拒绝验收。
    examples:
      fail:
        - The work must be completed to <them>'s satisfaction.
        - <us>应修改直至<them>满意。
        - <us>应免费修改，直到<them>认可。
        - <us> shall revise the drawings as many times as <them> asks.
      pass:
        - The work must be reasonably satisfactory to <them>.
        - <us> shall give notice in a form acceptable to <them>.
        - Approval of a press release may be withheld in the sole discretion of <them>.

  endless-rework:
    title:
      en: Failed work can be resubmitted for ever
      zh: 验收不合格可无限次返工
    provision: acceptance
    protects: customer
    severity: medium
    about:
      mentions:
        - (correct|remedy|re-perform*) … (resubmit*|repeated until|until ~ accepted)
        - (整改|修改|返工)…直至~(合格|通过)
    preferred:
      mentions:
        - (second|third|two|three|twice) … (terminate|refund)
        - (reject*|fail*) … (terminate|refund) … (deliverable*|statement of work|sow)
        - (两次|多次|三次|二次|仍不|仍未)…(解除|退还)
    reason:
      en: We could neither leave nor get our money back, however many times they fail.
      zh: 对方反复不合格时，我方既不能解约也不能退款。
    note:
      en: After repeated failures we need a way out.
      zh: 多次验收不合格的，我方应可解除合同。
    wording:
      add:
        en: If the work fails acceptance a second time, <us> may terminate and recover the fees paid for it.
        zh: 经两次整改仍不合格的，<us>有权解除<contract>并要求退还相应费用。
    examples:
      fail:
        - <them> shall correct the work and resubmit it.
        - <them>应整改直至验收合格。
      pass:
        - <them>应整改直至验收合格；两次仍不合格的，<us>有权解除合同。

  support-times:
    title:
      en: Support has no time to fix
      zh: 维护支持没有解决时限
    provision: [service-levels, warranty]
    protects: [customer, licensee]
    severity: medium
    about:
      says:
        - shall (provide|respond|supply) … (support|respond*|incident*) … (business hours|hours|telephone|email)
        - shall respond … within
        - (小时|分钟)(内|之内)(响应|到达|到场)
      by: them
    preferred:
      mentions:
        - (resol*|fix|restor*|workaround) … (within|target*|time*) … (hours|<period>)
        - (resolution|restoration) (time*|target*)
        - (小时|<period>)(内|之内)~(解决|修复|恢复|排除)
    reason:
      en: They must pick up the telephone, but need never solve the problem.
      zh: 只约定了响应时间，没有解决问题的时限。
    note:
      en: We ask for a time within which serious faults are resolved.
      zh: 请明确重大故障的解决时限。
    wording:
      add:
        en: <them> shall work continuously on any critical fault, and shall resolve it or provide a workaround within 24 hours.
        zh: 影响正常使用的故障，<them>应在二十四小时内解决或提供替代方案。
    examples:
      fail:
        - <them> shall provide support during business hours.
        - <them>应在2小时内响应。
      pass:
        - <them>应在2小时内响应，8小时内修复。

  deemed-acceptance:
    title:
      en: Silence counts as our acceptance
      zh: 逾期未提异议即视为验收合格
    provision: acceptance
    protects: [payer, tenant]
    severity: medium
    about:
      says:
        - (视为|视同|即认为)~(合格|验收通过|通过验收|符合|完好|无异议)
        - (deemed|considered|treated as) ~ accepted
        - (claims|defects) … (waived|barred) … <period>
        - acceptance occurs (on|upon)
        - (failing which|otherwise|or else) … (taken|deemed|presumed) to (conform|be accepted|have been accepted)
        - (constitutes|constitute) ~ acceptance of the (goods|products|deliverable*|services|work)
        - not rejected within … (are|is) accepted
        - 异议…(逾期|否则|过期)~(不再受理|不予受理|不予处理|不再处理)
        - 异议~(即|则|就)(认定|推定|算|算作)~(合格|符合)
      unless:
        - (隐蔽|质保|保证期|保修|催告)
        - (latent … (not|except)|without prejudice|does not (affect|limit|waive))
      not with:
        - (order|orders|offer|quotation) ~ (deemed|considered|treated as) ~ accepted
        - accepted (a|the|such|each) (purchase |)order
        - (audit*|report*|statement*|invoice*) ~ (deemed|considered) ~ accepted
        - claims arising (out of|under)
    preferred: absent
    reason:
      en: A missed deadline would waive even defects that inspection could not have found.
      zh: 错过期限即丧失异议权，验收时难以发现的隐蔽瑕疵也可能无法主张。
    note:
      en: Acceptance should not take away our rights over hidden defects.
      zh: 视为验收不应影响我方就隐蔽瑕疵主张权利。
    basis: cn-civil-code 622
    wording:
      add:
        en: That does not affect <us>'s rights in respect of defects that a reasonable inspection would not have revealed.
        zh: 但<them>对验收时难以发现的瑕疵仍应承担责任。
      needs:
        - (goods|product*|deliver*|service*|work|shipment*|software|packages|equipment|defect*)
        - (验收|异议|合格|检验)
    examples:
      fail:
        - <us>五日内未提出异议的，视为验收合格。
        - The work is deemed accepted two days after delivery.
        - <us>应当场提出异议，过期不予受理。
        - 当天未提异议即认定合格。
      pass:
        - 逾期视为验收合格，但隐蔽瑕疵除外。
        - All claims arising out of this Agreement are barred after two years.

  acceptance-terms:
    title:
      en: No acceptance test
      zh: 缺少验收约定
    provision: [acceptance, delivery]
    protects: payer
    severity: medium
    types: [sale, service]
    only if:
      - (交货|交付|成果|货物)
      - (deliverable*|goods)
    preferred:
      mentions:
        - (验收|检验|查验|商检)
        - (accept*|inspect*|reject*)
    reason:
      en: With no test and no time to object, taking delivery may be read as approving what was delivered.
      zh: 没有验收标准和异议期限，签收即可能被认定为认可数量和质量。
    note:
      en: We propose a short procedure for checking what is delivered.
      zh: 建议补充验收标准、期限及不合格时的处理办法。
    basis: cn-civil-code 623
    wording:
      heading:
        en: Acceptance
        zh: 验收
      add:
        en: <us> may inspect each delivery for thirty days and reject anything that does not conform to <contract>, which <them> shall promptly correct or replace at its own cost.
        zh: <us>有权在交付后十五个工作日内按<contract>约定的标准验收；验收不合格的，<them>应在<us>指定的期限内免费修理、更换或重作。
    examples:
      fail:
        - <them>应于月底前交货。
        - <them> shall deliver the goods by May.
      pass:
        - <them>交货后由<us>验收。
        - <us> may inspect the goods.

  prepayment:
    title:
      en: We pay much before we receive anything
      zh: 验收前付款比例过高且没有保障
    provision: payment
    protects: payer
    severity: high
    about:
      says:
        - (预付|首付|发货前|签订后|签订之日|生效后|到货后)…<percent>
        - <percent>~(预付款|首付款)
        - <percent> … (in advance|on signing|upon (signing|execution|order)|before (delivery|shipment|despatch|dispatch)|with the order)
        - <percent> … (paid|payable|due) (with the order|on signature|upon signature|up front|upfront)
      by: [us, unstated, both]
      unless:
        - (保函|违约|定金|验收合格后<period>~<percent>)
        - (guarantee|letter of credit|bond)
    preferred:
      percent: at most 30
    unacceptable:
      percent: more than 80
    reason:
      en: If they fail to deliver, we are an unsecured creditor for the money.
      zh: 验收前已付出大部分价款，对方不履行时，我方只是没有担保的普通债权人。
    note:
      en: We ask for security for what is paid in advance.
      zh: 预付比例较高，请提供相应的退款保障。
    wording:
      keep figure: true
      add:
        en: Before any advance payment, <them> shall provide an on-demand bank guarantee for its refund.
        zh: <us>在验收合格前支付的款项，<them>应事先提供等额的银行保函；<them>未按约交付的，应全额退还。
    examples:
      fail:
        - <us>应于合同签订后支付总价的70%。
        - <us> shall pay 100% of the price in advance.
      pass:
        - <us>应于合同签订后支付总价的20%。

  full-prepayment:
    title:
      en: The whole price is paid up front
      zh: 全部价款须预先支付
    provision: payment
    protects: payer
    severity: medium
    about:
      says:
        - (in full|entire|whole|full|all) … (in advance|before (delivery|shipment|despatch|dispatch)|on signature|on signing|upon (signing|execution))
        - (款到发货|先款后货|全额预付|(签订|生效)~一次性(支付|付清))
        - 一次性预付
        - (签订|签署|生效)~(后|之日|时)…(支付|付清|缴纳)(全部|全额)~(款|费)
        - 先(付清|支付|付)(全部|全额|)(货款|价款|款)(,|后)
      by: [us, unstated]
      with:
        - (pay*|paid|due)
        - (款|付)
    preferred: absent
    reason:
      en: We would have no money left to hold back if performance is late or poor.
      zh: 付清全款后，我方对迟延或质量问题没有任何制约手段。
    note:
      en: Part of the price should follow delivery.
      zh: 建议保留部分价款在交付验收后支付。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall promptly refund any amount paid in advance for anything that it does not deliver as agreed.
        zh: <them>未按约定交付的，应在十日内全额退还<us>已付的相应款项。
    examples:
      fail:
        - <us> shall pay the price in full before delivery.
        - 本合同款到发货。
        - 合同生效后五日内，<us>付清全部价款。
        - <us>应先付清货款，<them>再行发货。
      pass:
        - <us> shall pay the price in full after delivery.

  time-to-pay:
    title:
      en: We have very little time to pay
      zh: 付款期限过短
    provision: payment
    protects: payer
    severity: low
    about:
      says:
        - (pay|paid|payable|due) … (within|net) <period>
        - (payable|due) <period>
      by: [us, unstated]
      with:
        - (invoice*|in full)
      not with:
        - (late|overdue|fails|terminat*|refund*|dispute*)
    preferred:
      days: at least 30
    fallbacks:
      - days: at least 15
    reason:
      en: An ordinary approval run would put us in default.
      zh: 正常的内部审批即可能造成逾期。
    note:
      en: We need thirty days to process an invoice.
      zh: 我方付款流程需要更长时间。
    examples:
      fail:
        - <us> shall pay each invoice within seven (7) days.
      fallback:
        - Invoices are due within 20 days.
      pass:
        - <us> shall pay each invoice within 30 days.

  invoice-disputes:
    title:
      en: No way to dispute an invoice
      zh: 没有账单异议程序
    provision: payment
    protects: payer
    severity: low
    about:
      says:
        - shall pay … invoice* … within <period>
        - (invoice*|payment*) … (due|payable) … (within|net) <period>
      by: [us, unstated]
    preferred:
      mentions:
        - (dispute*) ~ (invoice*|amount*|charge*|fees)
        - (invoice*|amount*|charge*) ~ (disputed|in dispute)
        - may ~ (withhold|dispute)
        - disputed (amount*|portion*|sum*|invoice*)
        - (disagree*|dispute*) ~ (about|over|regarding) ~ (fees|invoice*|charge*)
    reason:
      en: A wrong invoice would have to be paid, or would put us in default.
      zh: 账单有误时，我方不付即构成违约。
    note:
      en: We need to be able to query an invoice without being in default.
      zh: 请补充账单异议的处理程序。
    wording:
      add:
        en: <us> may withhold any amount that it disputes in good faith by notice before the due date, and no interest accrues on it while the parties resolve the dispute.
      unless:
        - undisputed
    examples:
      fail:
        - <us> shall pay each invoice within 30 days.
      pass:
        - <us> shall pay each invoice within 30 days, but may withhold a disputed amount.

  short-price-notice:
    title:
      en: Prices may change on short notice
      zh: 调价的通知期过短
    provision: price
    protects: payer
    severity: medium
    about:
      says:
        - (price*|fees|rates|discount*) … (increase*|change*|adjust*|modif*|revis*) … <period>('|'s|) ~ notice
        - (increase|change|adjust|modify|revise) ~ (price*|fees|rates|discount*) … <period>('|'s|) ~ notice
      by:
        - them
        - unstated
    preferred:
      days: at least 90
    fallbacks:
      - days: at least 60
    reason:
      en: We could not pass the rise on, or find another source, in that time.
      zh: 我方来不及转嫁成本或另寻来源。
    note:
      en: We need longer notice of a change in price.
      zh: 请延长调价的通知期。
    examples:
      fail:
        - <them> may change its prices on thirty (30) days' written notice.
      pass:
        - <them> may change its prices on 120 days' notice.

  late-interest:
    title:
      en: Interest on our late payments is steep
      zh: 我方逾期付款的利率过高
    provision: late-payment
    protects: [payer, tenant, borrower]
    severity: medium
    about:
      says:
        - (interest|late (fee|charge|payment charge)*|service charge|finance charge) … <percent>
        - <percent> … (interest|late (fee|charge)*)
        - interest … (run|accrue*) at <percent>
        - (late|overdue) ~ (incur*|attract*|bear*|subject to) ~ (fee|charge) of <percent>
      with:
        - (late|overdue|past due|unpaid|not paid|default|outstanding)
      by: [us, unstated, both]
    preferred:
      percent a month: at most 1
    fallbacks:
      - percent a month: at most 1.5
    unacceptable:
      percent a month: more than 3
    reason:
      en: It is well above the cost of money, and would run on disputed sums too.
      zh: 该利率远高于资金成本，有争议的款项也会计息。
    note:
      en: We propose a rate closer to the cost of money.
      zh: 建议将逾期利率调整至合理水平。
    examples:
      fail:
        - Overdue amounts bear interest at 3% per month.
        - Overdue sums attract a charge of 4% per month.
      fallback:
        - Overdue amounts bear interest at 18% per annum.
      pass:
        - Overdue amounts bear interest at 1% per month.

  invoice-kind:
    title:
      en: An ordinary invoice gives no input credit
      zh: 普通发票不能抵扣进项税
    provision: invoice-and-tax
    protects: [payer, tenant]
    severity: medium
    law: China
    about:
      says:
        - 增值税普通发票
        - 普通发票
      unless:
        - 专用发票
      with:
        - (开具|提供|出具|类型)
    preferred: absent
    reason:
      en: As a general taxpayer we could not credit the VAT, so the real price is higher by the whole tax.
      zh: 我方如为一般纳税人，取得普通发票或收据无法抵扣进项税额，实际成本相应增加。
    note:
      en: Please issue a special VAT invoice.
      zh: 请开具增值税专用发票，并写明税率。
    examples:
      fail:
        - <them>应开具增值税普通发票。
      pass:
        - <them>应开具增值税专用发票。
    wording:
      change:
        增值税[普通]发票: 专用
        普通发票: 增值税专用发票

  invoice-terms:
    title:
      en: The invoice's kind, rate and timing are not agreed
      zh: 未约定发票种类、税率和开票时间
    provision: [invoice-and-tax, payment, price]
    protects: [payer, tenant]
    severity: medium
    law: China
    types: [sale, service, licence, lease]
    preferred:
      mentions:
        - (专用发票|普通发票|专票|商业发票|发票~(份|正本))
    reason:
      en: Without a duty to issue a special VAT invoice before payment, we may lose the input credit and have no lever to get it.
      zh: 未约定对方开具增值税专用发票的义务，我方可能无法抵扣进项税，付款后再索票也缺少制约。
    note:
      en: Please state that the price includes tax, and which invoice is issued when.
      zh: 请明确价款为含税价，并约定发票种类和开具时间。
    wording:
      heading:
        en: Invoices
        zh: 发票
      add:
        zh: <them>应在<us>每次付款前，按适用税率开具等额、合法的增值税专用发票，税费不另计；未开具的，<us>有权顺延付款。
      unless:
        - (信用证|装运港|目的港|装运单据|外汇|提单|美元|补偿贸易)
    examples:
      fail:
        - <us>收到发票后支付货款。
      pass:
        - <them>应在付款前开具税率为13%的增值税专用发票。
    only if:
      - (总价|总额|价款|货款|服务费|合同金额|使用费|报酬|造价|加工费|单价)
      - (租金|款)
    not if:
      - (居住使用|用于居住|用途为居住|作为住宅)

  tax-in-price:
    title:
      en: It is not said whether the price includes tax
      zh: 未写明价款是否含税
    provision: [invoice-and-tax, price, payment]
    protects: [payee, landlord]
    severity: low
    law: China
    types: [sale, service, licence, lease]
    not if:
      - (居住使用|用于居住|用途为居住|作为住宅)
    preferred:
      mentions:
        - (含税|不含税|税率|价税|税费~(承担|负担)|税点|(承担|负担|缴纳)~税)
    reason:
      en: A price that is silent is read as including tax, and a change of rate would come out of our margin.
      zh: 未作约定的价款通常按含税价处理，税率上调的成本将由我方承担。
    note:
      en: We propose to state the tax treatment and the invoice.
      zh: 建议写明价款是否含税、发票种类及税率调整时的处理。
    wording:
      heading:
        en: Tax
        zh: 发票与税费
      add:
        zh: <contract>项下应付<fees>均已包含增值税；国家调整税率的，不含税金额不变，税额按新税率相应调整。
      unless:
        - (信用证|装运港|目的港|装运单据|外汇|提单|美元|补偿贸易)
    examples:
      fail:
        - 合同总价为十万元。
      pass:
        - 合同总价为十万元（含税）。
    only if:
      - (总价|总额|价款|货款|服务费|合同金额|使用费|报酬|造价|加工费|单价)
      - 租金

  price-lock:
    title:
      en: Our prices are locked or pegged to others'
      zh: 锁价或最惠价格承诺
    provision: price
    protects: payee
    severity: medium
    about:
      mentions:
        - (单价|价格)~不得高于
        - (最优惠|最惠|最低)~(价格|待遇)
        - most favo* (nation*|customer*|client*|licensee*|pric*|rate*|terms|treatment|status)
        - (price*|rates|fees|charges) … (no (higher|less favo*|greater) than|lowest) … (other|any) ~ (customer*|client*|purchaser*)
        - (price*|rates|charges) ~ (fixed|frozen|not (be |)increase*) … <period>
        - (price*|rates) ~ (reduce*|decrease*|fall) ~ <percent>
        - (rates|prices|charges) … (remain|be) fixed … (so long as|throughout|for the (whole|entire|duration))
        - (lower|better|more favo*) (rate*|price*|terms) to any other
        - (prices|rates) … (may not|shall not) (go up|increase|be increased)
        - (任何情况|无论|不论|上涨|涨价|波动)…(价格|单价|总价|价款|费用)~(不作|不予|不得|不再|不做)(任何|)(调整|调增|上调)
        - (价格|单价|总价|价款)…(任何情况下|不因~(上涨|波动|变化))~(不作|不予|不得|而)(任何|)(调整|变更|变动)
        - (保证|承诺)~价格~(市场|全国|同行业)最低
      or provision: most-favored-nation
      unless:
        - may (adjust|increase)
      not with:
        - 投标
        - (withholding|tax treat*)
    preferred: absent
    reason:
      en: We could not pass on higher costs, and a discount to anyone else would spread to this contract.
      zh: 该承诺不限数量，成本上涨时也不能调价，且容易因夹在其他条款中而被忽略。
    note:
      en: Pricing for the future should allow for changes in cost.
      zh: 后续价格宜根据届时的成本另行协商。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may adjust its prices once a year to reflect documented changes in its costs.
        zh: 但原材料、人工等成本上涨超过5%的，双方应另行协商价格。
      change:
        '[(在|)任何情况下(均|)](不作|不予|不得|不做)': ''
      needs:
        - (fixed|frozen|increase*|go up|reduce*|decrease*|fall)
        - (不得|不作|不予|不做|不再|不因)
    examples:
      fail:
        - 三年内<them>追加同类货物的，单价不得高于本合同单价。
        - <us>'s prices shall be no higher than those charged to any other customer.
        - 无论材料行情如何，单价均不予调整。
        - 总价固定，不因市场波动而调整。
        - <us>承诺其价格为同行业最低。
      pass:
        - 追加货物的价格由双方另行协商。
        - Each party shall help to secure the most favourable rate of withholding tax.
        - <us> shall seek the most favourable shipping date.

  retention:
    title:
      en: Money is held back until the warranty ends
      zh: 质保金的比例和返还条件不利
    provision: [deposit, payment]
    protects: payee
    severity: medium
    about:
      says:
        - <percent>…(质保金|质量保证金|保修金)
        - (质保金|质量保证金|保修金)…<percent>
        - (retain|retainage|retention|holdback|hold back) ~ <percent>
        - (余款|尾款)…(审计|决算)~后
      unless:
        - 保函
      not with:
        - (stock|shares|equity)
        - (commission|as a ~ fee)
    preferred:
      percent: at most 3
    fallbacks:
      - percent: at most 5
    reason:
      en: That share of the price is out of reach for the whole warranty, and easily never comes back.
      zh: 质保金占用时间长，返还条件含糊时往往难以收回。
    note:
      en: We propose a fixed date for its release, and the option of a bank guarantee instead.
      zh: 建议明确质保金的返还期限，并允许以保函替代。
    wording:
      keep figure: true
      add:
        en: <us> may replace the amount retained with a bank guarantee.
        zh: <us>可以提供等额银行保函替代质保金。
    examples:
      fail:
        - 剩余10%作为质保金，质保期满后支付。
        - <them> may retain 10% of each payment.
      pass:
        - 剩余3%作为质保金。
        - <them> may retain 10% as a commission.

  bond-forfeited:
    title:
      zh: 保证金可被全额没收
    provision: deposit
    protects: payee
    severity: medium
    law: China
    about:
      mentions:
        - 保证金…(没收|不予退还|不予返还|不再退还)
        - (没收|不予退还)~保证金
      not with:
        - (投标|定金|<them>~(交纳|缴纳|支付)~保证金|<us>(有权|可))
      unless:
        - (余额|剩余部分|实际损失)
    preferred: absent
    reason:
      zh: 不论违约轻重均损失全部保证金，且可能与违约金重复计收。
    note:
      zh: 保证金宜用于抵扣实际发生的违约金和损失。
    wording:
      add:
        zh: 但不予退还的金额以<us>应承担的违约金和赔偿金为限，余额应予退还。
    examples:
      fail:
        - <us>违约的，履约保证金不予退还。
      pass:
        - <them>可从保证金中扣除实际损失，余额退还。

  minimum-commitment:
    title:
      en: We must buy a minimum or pay anyway
      zh: 最低采购量承诺
    provision: minimum-commitment
    protects: payer
    severity: high
    about:
      says:
        - (minimum (purchase|order|annual|volume|quantity|commitment|spend|sales)*|take-or-pay)
        - (purchase|buy|order) (at least|not less than|no less than|a minimum of)
        - pay … shortfall
        - 最低~(采购|订购|销售|消费|订货)
        - (quota*|sales target*|purchase target*) … (meet|achieve|fail*)
        - (meet|achieve) … (quota*|sales target*|purchase target*)
        - (forecast*) … (firm commitment|binding)
        - (采购量|采购额|订货量|进货量|进货额|销售额|销量)(不得|不应|不)(低于|少于)
      by: [us, unstated]
      or provision: minimum-commitment
      with:
        - (firm|binding|minimum|at least|less than|quota*|target*|shortfall|take-or-pay)
        - (最低|低于|少于)
      not with:
        - (non-binding|non- binding|not binding|information* purposes only)
        - minimum order (quantit*|size*)
        - minimum viable
        - (purchase limitations|(paid|payable) by <them>|(paid|payable|payment*) to <us>)
        - unable to sell
    preferred: absent
    reason:
      en: We would pay for what we do not need, even where the shortfall is their doing.
      zh: 需求下降或对方供货不足时，我方仍须为未达标的部分担责。
    note:
      en: Any minimum should fall away where supply or events outside our control cause the shortfall.
      zh: 因供货不足等非我方原因未达标的，应相应扣减。
    wording:
      add:
        en: Any minimum is reduced to the extent that a shortfall results from <them>'s failure to supply or from events beyond <us>'s reasonable control.
        zh: 因<them>供货不足、质量问题或不可抗力未达到该数量的，应相应扣减，<us>不承担责任。
      needs:
        - (shall|to) ~ (purchase|buy|order|pay|meet|achieve) ~ (minimum|at least|less than|quota*|target*)
        - (最低|低于|少于)
    examples:
      fail:
        - <us> shall purchase at least 10,000 units each year.
        - <us>每年最低采购量为一万件。
        - <us>每季度进货额不得少于50万元。
      pass:
        - There is no minimum purchase.
        - The minimum annual sum payable by <them> is $40,000.
        - If <us> is unable to sell a minimum of 900 shares, the offering ends.

  expenses:
    title:
      en: Expenses have no limit
      zh: 费用报销没有限制
    provision: [price, payment]
    protects: payer
    severity: medium
    about:
      says:
        - reimburse … (expenses|disbursements|out-of-pocket)
        - expenses ~ (billed|charged|reimbursed|payable)
        - (差旅|食宿|交通)~(费|支出)~(由<us>|实报实销|另行)
        - (其他|其它|额外)(一切|)(费用|支出|开支)~由<us>(另行|据实)(承担|支付|报销)
      by: [us, unstated]
      unless:
        - (approv*|consent|not exceed|capped|its own|attorney*|legal|collection|indemn*|audit*)
        - (同意|确认|不超过|为限)
      not with:
        - (if <us> (does not|fails to)|due ~ unpaid)
    preferred: absent
    reason:
      en: They could spend our money without asking.
      zh: 对方支出的费用无须我方事先同意，也没有上限。
    note:
      en: Expenses should be approved in advance and billed at cost.
      zh: 相关费用应经我方事先书面确认，凭票据实报销。
    wording:
      add:
        en: Expenses are payable only at cost, against receipts, and if <us> approved them in writing in advance.
        zh: 上述费用须经<us>事先书面确认，凭合法票据据实报销。
      needs:
        - (services|travel*|perform*|work)
        - (差旅|食宿|交通|另行|据实)
    examples:
      fail:
        - <us> shall reimburse all of <them>'s expenses.
        - 差旅费由<us>承担。
        - 其他支出由<us>另行支付。
      pass:
        - <us> shall reimburse expenses approved in advance.
        - If <us> fails to remove the sign, <us> shall reimburse the expenses of removing it.

  their-delay:
    title:
      en: Nothing happens if they deliver late
      zh: 对方迟延履行没有违约金
    provision: [liquidated-damages, delivery]
    protects: payer
    severity: medium
    law: China
    types: [sale, service, licence]
    preferred:
      mentions:
        - (逾期|迟延|延期|延迟|未按期|未按时|不能按期|未能按|不按期|迟交|延误|中断|未在~(时间|期限)内~(完成|交))…(违约金|罚款|罚金)
      by: [them, both, unstated]
    reason:
      en: We would have to prove our loss for every day of delay, which is seldom possible.
      zh: 对方迟延时，我方只能举证实际损失索赔，通常难以证明。
    note:
      en: We propose a modest daily sum for late performance.
      zh: 建议补充迟延履行的违约金。
    basis: cn-civil-code 585
    wording:
      heading:
        en: Delay
        zh: 迟延履行
      add:
        zh: <them>迟延履行的，每日按<price>的万分之五向<us>支付违约金；违约金不足以弥补<us>损失的，应予补足。
    examples:
      fail:
        - <us>逾期支付货款的，每日支付万分之五的违约金。
      pass:
        - <them>逾期交货的，每日支付万分之五的违约金。
    only if:
      - (总价|总额|价款|货款|服务费|合同金额|使用费|报酬|造价|加工费|单价)

  dates-not-binding:
    title:
      en: Their delivery dates do not bind them
      zh: 对方的交付期限没有约束力
    provision: delivery
    protects: payer
    severity: high
    about:
      mentions:
        - (dates|times|timetable*|timeline*|schedule*|lead times) ~ (are|is|be) ~ (estimates|approximate|indicative|not binding|non-binding|targets)
        - time (is|shall) not (be |)of the essence
        - (交货|交付|完成)(时间|期限|日期)~(仅供参考|为预估|暂定|另行)
        - (dates|timetable*|timeline*) ~ (are|is) (for planning|indications|for guidance|for information)
        - (dates|milestone*) … (estimates|estimated|approximate) only
        - <them> (shall not be|is not) (liable|responsible) for ~ (delay* in (deliver*|ship*)|late deliver*)
      not with:
        - (force majeure|(beyond|outside) ~ control|caused by|due to|result* from)
    preferred: absent
    reason:
      en: However late they are, they would not be in breach.
      zh: 无论拖延多久，对方都不构成违约。
    note:
      en: We need dates that we can plan around.
      zh: 请明确具有约束力的交付期限。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may cancel and recover what it has paid if <them> is more than thirty days late.
        zh: 但<them>迟于该期限超过三十日的，<us>有权解除<contract>并要求退还已付款项。
    examples:
      fail:
        - Delivery dates are estimates only.
        - 交货时间仅供参考。
        - <them> is not liable for late delivery.
      pass:
        - <them> shall deliver by the agreed dates.
        - <them> is not liable for late delivery that is due to force majeure.

  time-of-the-essence:
    title:
      en: Any delay by us is a fundamental breach
      zh: 任何迟延都构成根本违约
    provision: delivery
    protects: payee
    severity: medium
    about:
      says:
        - time (is|shall be|will be) of the essence
    preferred: absent
    reason:
      en: A day's delay would let them terminate, even one that they caused.
      zh: 迟延一日对方即可解除合同。
    note:
      en: Dates should move where the delay is not ours.
      zh: 非因我方原因迟延的，期限应予顺延。
    wording:
      add:
        en: Notwithstanding the foregoing, each date is extended by the length of any delay caused by <them> or by events beyond <us>'s reasonable control.
    examples:
      fail:
        - Time is of the essence for <us>'s obligations.
      pass:
        - Time is not of the essence.

  as-is:
    title:
      en: They promise nothing about quality
      zh: 对方对质量不作任何保证
    provision: warranty
    protects: payer
    severity: high
    about:
      mentions:
        - (provided|supplied|sold|licensed|delivered|furnished) ~ as is
        - (makes|gives|provides) no (warrant*|representation*|guarantee*)
        - (disclaims|excludes) (all|any) ~ warrant*
        - (warranties|conditions) … (are|is) (hereby |expressly |)(excluded|disclaimed)
        - (按现状|不作任何~保证|不提供任何~保证|不保证)
        - (make|give|gives) ~ no (promise|warranty|guarantee)
        - 对~(服务|产品|质量|效果|结果|成果)~不(作|做)(出|)(任何|)~(承诺|担保)
        - (provided|supplied|offered|sold|licensed) ~ without (any |)warrant*
      by: [them, unstated]
    preferred:
      says:
        - warrants … (conform*|perform*|accordance|free from|free of|professional|workmanlike|reasonable (skill|care)|materially)
        - 保证~(符合|达到)
      by: [them, both]
    reason:
      en: We would have to pay even if what we get does not work.
      zh: 即使产品或服务不能正常使用，我方也难以追究对方责任。
    note:
      en: We ask for a basic warranty that what is supplied meets its description.
      zh: 请保证所提供的产品或服务符合约定的标准。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> warrants that what it supplies will conform in all material respects to its specifications and documentation, and shall promptly correct any failure or refund the price.
        zh: 但<them>保证其提供的产品和服务符合<contract>约定及国家标准。
      unless:
        - (<them> ~ warrants|express warrant*|foregoing warrant*|limited warranty|written warranty|warranty period|warranties in section)
      needs:
        - (product*|service*|software|goods|deliverable*)
    examples:
      fail:
        - The software is provided "as is".
        - <them>按现状提供服务。
        - <them>对服务效果不做任何承诺。
        - The software is offered without warranty.
      pass:
        - <them> warrants that the software will conform to its manual. Otherwise it is provided as is.

  brief-warranty:
    title:
      en: The warranty runs out within weeks
      zh: 保证期过短
    provision: [warranty-duration, warranty]
    protects: [customer, licensee]
    severity: medium
    about:
      says:
        - warrant* … (for|within|period of|period is) (a period of |)<period>
        - (breach of|claim* under) (this|the) warranty … within <period>
        - (免费维护期|质保期|保修期)~<period>
        - (report|notify) ~ (defect*|deficienc*|breach of ~ warrant*) ~ within <period>
        - warrant* … (report|notify) ~ breach ~ within <period>
      not with:
        - (cure|correct ~ within|remedy ~ within)
        - (质保期|保修期|维护期)(届满|满|结束|内|外)~<period>
    preferred:
      days: at least 90
    reason:
      en: Faults in work of this kind often show only after that.
      zh: 此类成果的缺陷往往在该期限之后才会显现。
    note:
      en: We need a longer time to find and report defects.
      zh: 请延长质量保证期。
    examples:
      fail:
        - <us> must report any breach of warranty within ten days.
        - <them> warrants that the software will perform for thirty (30) days after delivery.
        - 免费维护期为30日。
      pass:
        - <them> shall notify <us> of any security breach within three days.
        - <them> warrants the deliverables for 180 days.
        - 质保金在质保期满后30天内退还。

  sole-remedy:
    title:
      en: One small remedy replaces all others
      zh: 救济方式被限定
    provision: [warranty, service-levels]
    protects: payer
    severity: medium
    about:
      says:
        - (sole|only|exclusive) (and exclusive |)remed*
        - 唯一~(救济|补救|赔偿)
        - (责任|义务|赔偿)(仅限于|只限于|限于)~(更换|修理|维修|退换|重做|重作)
        - (obligation*|liability) (is|are|shall be) limited to ~ (repair*|replac*|re-perform*)
      unless:
        - (refund*|terminate)
        - (退款|解除)
      with:
        - (defect*|warrant*|non-conform*|failure|credit*|error*|breach of this|repair*|replac*|re-perform*)
        - (唯一|限于)
    preferred: absent
    reason:
      en: If that remedy fails we could neither leave nor get our money back.
      zh: 该救济无效时，我方既不能解约也不能退款。
    note:
      en: If the remedy does not work, we should be able to terminate and be refunded.
      zh: 补救无效时，我方应有权解除合同并获得退款。
    wording:
      add:
        en: Notwithstanding the foregoing, if the failure is not corrected within thirty days or recurs, <us> may terminate <contract> and recover what it paid for the affected items.
        zh: 但三十日内仍未解决的，<us>有权解除<contract>并要求退还相应款项。
    examples:
      fail:
        - A credit is <us>'s sole remedy for any defect.
        - 修理是<us>的唯一救济。
        - <them>的责任仅限于修理或更换。
        - <them>'s obligation is limited to replacing the part.
      pass:
        - <us>'s sole remedy is repair or a full refund.

  absolute-warranty:
    title:
      en: We promise perfection
      zh: 我方的保证过于绝对
    provision: warranty
    protects: payee
    severity: medium
    about:
      says:
        - (warrant*|guarantee*|ensure*) … (error-free|free (from|of) (all|any) |uninterrupted|highest ~ standard*|fit for (any|all)|100%)
        - (warrant*|guarantee*) … (perpetu*|indefinite*|without limit in time|commercial* success*)
        - (保证|确保|承诺)~(零投诉|零差错|零故障|绝对|不出现任何|无任何)
        - (终身|永久|长期)免费
        - (warrant*|guarantee*), without limit in time
        - 免费(维护|保修)…(新增功能|功能开发)
      by: us
      not with:
        - (encumbrance*|lien*|conflict*|independent contractor)
        - (inspect*|contamination|virus*|claims|interest)
        - (disclaim*|makes no)
    preferred: absent
    reason:
      en: No one can meet this, so we would be in breach from the first day.
      zh: 该标准事实上无法达到或没有期限，我方随时可能构成违约。
    note:
      en: We can warrant conformity with the agreed specification for a fixed time.
      zh: 建议以约定的标准和期限为准承担保证责任。
    wording:
      add:
        en: Notwithstanding the foregoing, <us>'s warranty is limited to material conformity with the agreed specification for twelve months after delivery.
        zh: 但上述义务以双方书面确认的标准为准，期限为验收合格之日起十二个月。
      needs:
        - (warrant*|guarantee*)
        - (保证|确保|承诺|免费)
    examples:
      fail:
        - <us> warrants that the software will be error-free.
        - <us>提供终身免费维护。
      pass:
        - <us> does not warrant that the software will be error-free.
        - <us> disclaims all warranties that the Service will be error-free.

  best-efforts:
    title:
      en: We promise best efforts
    provision: scope
    protects: provider
    severity: low
    about:
      says:
        - shall use (its |)best (efforts|endeavours|endeavors)
      by: us
      not with:
        - (force majeure|mitigat*)
    preferred: absent
    reason:
      en: Some courts read this as a duty to act even against our own commercial interest.
    note:
      en: We can commit to what is commercially reasonable.
    wording:
      change:
        use [(its |)best] (efforts|endeavours|endeavors): commercially reasonable
    examples:
      fail:
        - <us> shall use its best efforts to meet the targets.
      pass:
        - <them> shall use best efforts to give access.

  open-scope:
    title:
      en: They can add work without paying
      zh: 工作范围不封口
    provision: scope
    protects: payee
    severity: medium
    about:
      mentions:
        - (any|such) (other|additional|further) (services|work|tasks) … (no (additional|extra|further) (charge|cost|fee*)|without (additional|extra|further) (charge|payment|cost))
        - (any|such) (other|additional|further) (services|work|tasks) ~ <them> (may |)(request*|require*|direct*)
        - <them>(要求|安排|交办|指定)的其他
        - (包含|包括)~(不可预见|未列明)~费用
        - (tasks|services|work) … not (mentioned|listed|specified|described) … (no (additional|extra|further) (charge|cost)|included in the (fees|price))
        - 范围包括…<them>~提出的~(需求|要求)
        - (需求|工作量)~(增加|调整|变更)…(费用|价款)~(不作|不予|不再|不变)
    preferred: absent
    reason:
      en: The price is fixed and the work is not.
      zh: 价款固定而工作范围没有边界，新增需求的成本都由我方承担。
    note:
      en: Work beyond the agreed scope should be priced and agreed first.
      zh: 超出约定范围的工作，应另行协商费用和期限。
    wording:
      add:
        en: Work beyond the agreed scope requires a written change order that states its price and timing.
        zh: 超出<contract>约定范围的工作，由双方另行书面约定费用和期限。
    examples:
      fail:
        - <us> shall perform any other services that <them> requests.
        - <us>应完成<them>交办的其他工作。
      pass:
        - Additional services are charged at the agreed rates.

  our-ip-taken:
    title:
      en: They take our existing intellectual property
      zh: 我方的既有知识产权未予保留
    provision: ip-ownership-assignment
    protects: either side
    severity: high
    about:
      says:
        - <us> ~ (assigns|assign|transfers) … (pre-existing|background|prior inventions|existing (tools|technology|intellectual))
        - (pre-existing|background) … (vest* in <them>|belong* to <them>|assigned to <them>|property of <them>)
        - <us> (hereby |irrevocably |shall |will |)assign* … (all right*|intellectual property)
        - (intellectual property|results|improvements|inventions|work product|deliverables) … (vest* in|belong* to|owned by|property of) <them>
        - <them> (shall |will |)(own|owns) all ~ (results|improvements|inventions|intellectual property)
        - (知识产权|著作权|成果|源代码)…(归|属于|归属于)<them>
        - (data|information|list*|records) … (becomes|belongs to|is|shall be) <them>'s (sole |exclusive |)property
        - data … belongs to <them>
        - <us> (hereby |)assigns … intellectual property
        - <them> (shall |)(own|owns) all data (generated|collected|produced|derived)
      not with:
        - (remain|remains|prior to this agreement|solely by <them>|property of <them> is|<them>'s (intellectual|technology|software|marks|trademarks))
        - <them>(提供|原有|自有|既有|已有)的…(归|属于)<them>
      with:
        - (results|work product|deliverable*|invention*|improvement*|develop*|creat*|made|arising|generated|pre-existing|background|prior|existing|data|information|list*|records|assign*|transfer*)
        - (知识产权|著作权|成果|源代码)
    preferred:
      says:
        - <us> (shall |)(retain|retains|own|owns|keep|keeps) … (pre-existing|background|its own|existing|prior|data|content|materials)
        - (pre-existing|background) … (remain*|retain*)
        - <both> (shall |)(retain|retains|own|owns|keep|keeps)
        - <us>(原有|既有|已有|自有|提供)…(归|属于|保留|所有)
        - (原有|既有|已有|背景)…(各自|仍归|仍属)
    reason:
      en: Nothing carves out what we bring to the deal, so our own tools, data and know-how could pass to them.
      zh: 合同未区分既有成果与新成果，我方自有的技术、数据及由此形成的成果可能一并归对方所有。
    note:
      en: Each party should keep what it owned before, or develops on its own.
      zh: 各方原有的知识产权和数据应仍归各自所有。
    wording:
      add:
        en: Nothing in <contract> transfers to <them> any intellectual property that <us> owned before it or develops independently of it.
        zh: <us>原有的及独立于<contract>形成的技术、数据和知识产权，仍归<us>所有。
      change:
        '[<them>] (shall |)(own|owns) all data (generated|collected|produced|derived)': <us>
    examples:
      fail:
        - All intellectual property in the results shall vest in <them>.
        - 本项目成果的知识产权归<them>所有。
        - <them> owns all data collected by the devices.
      pass:
        - The deliverables belong to <them>. <us> retains its pre-existing tools.
        - 成果归<them>所有，<us>原有的技术仍归<us>所有。
        - <them>自有的软件平台，其知识产权归<them>所有。

  joint-ip-unsettled:
    title:
      en: Rights are jointly owned, with no rule on their use
      zh: 知识产权共有，但未约定如何行使
    provision: [joint-ip-ownership, ip-ownership-assignment]
    protects: [payer, payee]
    severity: medium
    about:
      says:
        - (intellectual property|inventions|results|work product|deliverables) … (jointly owned|owned jointly)
        - (知识产权|成果|专利权|著作权)~(由|归|为|属)<both>(共有|共同所有|共同享有)
    preferred:
      mentions:
        - (joint* own*|owned jointly|co-own*) … (exploit*|licen*|account*|consent|assign*)
        - (exploit*|licen*|assign*) … (joint* own*|joint (ip|invention*|intellectual))
        - (共有|共同所有|共同享有)…(许可|转让|收益|实施|使用)
        - (许可|转让)…共有
        - 未经~同意…(许可|转让)
    reason:
      en: The default rules differ by country, and may let them license our competitors or stop us from using the results.
      zh: 没有约定的，对方可能自行许可第三方（包括我方的竞争者）使用。
    note:
      en: We should settle how joint rights may be used.
      zh: 建议明确共有权利的行使方式。
    wording:
      add:
        en: Each party may use the jointly owned rights in its own business, but may license or assign them only with the other's written consent.
        zh: 双方均可自行使用共有成果；向第三方许可或转让的，须经另一方书面同意。
    examples:
      fail:
        - All inventions are jointly owned.
        - 研究成果归双方共有。
      pass:
        - 研究成果归双方共有，许可他人须经双方同意。

  broad-licence:
    title:
      en: They get a sweeping right to use what is ours
      zh: 对方可无限制使用我方的数据或成果
    provision: [license-grant, data-protection]
    protects: either side
    severity: high
    about:
      says:
        - <us> (hereby |)grants … (perpetual|irrevocable)
        - may … (use|exploit|sell|share|disclose|commerciali*) … (data|content|information|files|formula*|know-how) … (any purpose|own (purposes|products|business)|marketing|train*|other (clients|customers)|third parties|without restriction)
        - (永久|不可撤销)~(授权|许可)<them>
        - <them>(有权|可)…(数据|信息|资料)…(任何目的|商业|训练|营销|自身)
        - <us> … grants <them> a (permanent|perpetual|irrevocable)
        - may … use … (personal data|<us> data|<us>'s data) to (develop|improve|compile|train|market|create)
        - may use the (reports|data|information) for (its|any) ~ purposes
        - <them>…(有权|可)…(用于|使用)…(制造同类|推介|营销|推广自)
        - <them>(有权|可)(将|把)<us>~(数据|信息|资料)(提供|共享|披露|转让)给~(合作|第三方|关联)
      unless:
        - (feedback|suggestion*|aggregat*|de-identif*|anonym*|solely|only)
        - (仅|匿名)
      by: [us, them, unstated]
      not with:
        - <us> may … (use|exploit)
    preferred: absent
    reason:
      en: The right outlasts the contract and is not tied to its purpose, so what is ours could end up in their products or with our competitors.
      zh: 该授权没有期限和用途限制，我方的数据或成果可能被用于对方自身业务或提供给竞争者。
    note:
      en: Use should be limited to performing the contract, while it lasts.
      zh: 使用应限于履行本合同的目的和期间。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may use <us>'s data and intellectual property only to perform <contract>.
        zh: 但<them>仅可为履行<contract>之目的使用。
      change:
        (perpetual|irrevocable): ''
        (永久|不可撤销)(的|地|): ''
    examples:
      fail:
        - <us> grants <them> a perpetual, irrevocable licence to use its data.
        - <them>有权将数据用于模型训练。
        - <them>可将<us>的数据共享给合作方。
      pass:
        - <us> grants <them> a perpetual licence to use feedback.
        - <us> may use the data for any purpose.

  residuals:
    title:
      en: They may reuse whatever they remember
      zh: 对方可使用凭记忆留存的信息
    provision: confidentiality
    protects: [customer, licensor, partner]
    severity: medium
    about:
      mentions:
        - residual (knowledge|information)
        - residuals
        - unaided (memory|memories)
        - (may|free to|nothing) … use … (general|generic) (knowledge|skills|know-how|ideas) … (acquired|gained|learned|developed)
    preferred: absent
    reason:
      en: 'It is a hole in confidentiality: what they learn from us can be sold to our competitors.'
      zh: 该约定架空了保密义务，对方可将从我方学到的内容用于竞争对手。
    note:
      en: General skills may be reused, but not our confidential information.
      zh: 一般技能可以沿用，但不应包括我方的保密信息。
    wording:
      add:
        en: However, this does not permit any use or disclosure of <us>'s <secrets>.
    examples:
      fail:
        - <them> may use any residual knowledge retained in unaided memory.
      pass:
        - <them> shall keep the information confidential.

  embedded-ip:
    title:
      en: Our right to their materials in our deliverables is thin
      zh: 成果中对方既有技术的使用权不足
    provision: [ip-ownership-assignment, license-grant]
    protects: customer
    severity: medium
    about:
      says:
        - <them> (shall |)(retain|retains|own|owns) … (pre-existing|background|methodolog*|tools|frameworks|know-how)
        - (pre-existing|background|methodolog*) … (remain|property of) ~ <them>
    only if:
      - (deliverable*|work product)
    preferred:
      says:
        - grants … (perpetual|irrevocable) … licen*
        - licen* … (perpetual|irrevocable)
    reason:
      en: If their tools are built into what we pay for, we could lose the right to use or change it.
      zh: 成果中嵌有对方既有技术的，我方可能无法继续使用或修改。
    note:
      en: We need a lasting licence to whatever is built into the deliverables.
      zh: 成果中包含的贵方既有技术，应许可我方长期使用。
    wording:
      add:
        en: <them> grants <us> a perpetual, royalty-free licence to use and modify any such materials as part of <work>.
    examples:
      fail:
        - <them> retains all pre-existing tools used in the deliverables.
      pass:
        - <them> retains all pre-existing tools, and grants <us> a perpetual licence to them in the deliverables.

  non-compete:
    title:
      en: We are barred from competing
      zh: 对我方的竞业限制
    provision: [non-compete, exclusivity]
    protects: [payer, payee, partner, tenant]
    severity: high
    about:
      mentions:
        - shall not … (competes|compete|competing|competitive|competitor*)
        - shall not … (engage in|carry on|provide|sell|supply|distribute|conduct) … (similar|same) (business|services|products|goods)
        - shall not … for <period> (after|following|thereafter) … (business|services|products|research)
        - shall not … (business|services|products|research) … <period> (after|following|thereafter)
        - 不得…(竞争关系|相竞争|竞争对手|的同行|同类业务|同类产品|类似业务|同类服务)
        - shall not (work for|deal in|act for|represent|sell|carry|market|promote) … (any other|any business|similar|other products)
        - <period> (after|following|afterwards|thereafter) … shall not (work|engage|sell|provide|carry on|deal|operate)
        - shall not … (render|provide|perform|offer|market|integrate) … (similar|comparable|any other) … (business|provider|company|entity|person|product*)
        - shall not solicit any (subscriber|customer|client)
        - 不得(为|与|向|在)…(任何|其他|周边)…(提供~服务|开展业务|开设|合作|经营)
      by: [us, both]
      unless:
        - (reverse engineer*|decompile|solicit*|benchmark*|confidential information)
        - (反向工程|反编译|模仿|泄露)
      or provision: non-compete
      not with:
        - (authorize|authorise|display)
    preferred: absent
    fallbacks:
      - name:
          en: only during the term, and not for existing business
          zh: 限于合同期内，且不含现有业务
        wording:
          add:
            en: Notwithstanding the foregoing, this restriction ends with <contract> and does not apply to any business that <us> already carries on.
            zh: 但该限制仅在<contract>有效期内适用，且不包括<us>已经开展的业务。
    reason:
      en: It shuts us out of business that has nothing to do with this contract, and we are paid nothing for that.
      zh: 该限制没有对价，范围和期限过宽，将妨碍我方的正常经营。
    note:
      en: Confidentiality already protects the interest at stake; we cannot give up other business.
      zh: 保密条款已足以保护贵方利益，建议不限制我方的其他业务。
    wording:
      add:
        en: This restriction ends when <contract> does, and does not apply to any business that <us> already carries on at the date of <contract>.
        zh: 但<us>在不使用<them>保密信息的前提下开展业务的，不受此限。
      needs:
        - compet*
        - (竞争|同类|类似)
    examples:
      fail:
        - <us> shall not provide services to any competitor of <them>.
        - <us>不得为<them>的竞争对手提供服务。
      pass:
        - <them> shall not compete with <us>.

  exclusivity:
    title:
      en: We may deal only with them
      zh: 我方须与对方独家合作
    provision: exclusivity
    protects: [payer, payee, partner]
    severity: high
    about:
      says:
        - <us> … (purchase|buy|obtain|source|procure|sell|supply|work) … (exclusively|solely|only) (from|to|with|for|through) <them>
        - <us> ~ (purchase|buy|obtain) all ~ requirements
        - <them> ~ <us>'s (sole|exclusive) (and exclusive |)(supplier|provider|source|advis*|vendor)
        - <us> shall not ~ (engage|retain|use|appoint|purchase|buy|sell|supply) ~ any (other|third)
        - <us>…不得~(向|与|从|委托)~(第三方|其他|他人)~(采购|购买|合作|销售|出售|供货)
        - <them>(为|是|作为)<us>~(独家|唯一)
        - <us>…不得(私自|擅自|自行|)(出售|外售|自销|另售)
      by: [us, unstated, them]
      mentions:
        - requirements … (obtained|purchased|bought) (exclusively |solely |)from <them>
        - <us> shall not (retain|engage|hire|use) (another|any other)
        - <us> shall not sell … to any other
        - <us> shall (obtain|purchase|buy|source) … all (of |)its requirements
      not with:
        - (泄露|保密|个人信息)
    preferred: absent
    reason:
      en: We would have nowhere else to turn if their price, quality or supply fails us.
      zh: 对方价格、质量或供货出现问题时，我方没有替代渠道。
    note:
      en: Exclusivity should last only while the other party performs.
      zh: 独家安排应以贵方正常履约为前提。
    wording:
      add:
        en: Notwithstanding the foregoing, this restriction ends with <contract>, and does not apply while <them> fails to perform as agreed or to offer competitive terms.
        zh: 但<them>未按约履行或条件明显劣于市场水平的，<us>不受此限。
    examples:
      fail:
        - <us> shall purchase the goods exclusively from <them>.
        - <us>不得向第三方采购同类产品。
      pass:
        - <us> may buy from anyone.

  their-assignment:
    title:
      en: They may hand the contract to anyone
      zh: 对方可自行转让合同
    provision: anti-assignment
    protects: either side
    severity: medium
    about:
      says:
        - may … (assign|transfer|novate) … (without|freely|at any time|any (third party|person)|anyone)
        - may freely (assign|transfer)
        - (有权|可)~(转让|转移)…(无需|无须|不必|不经)
        - (无需|无须|不经)~同意…(转让|转移)
        - <them> may assign this agreement
      by: them
      unless:
        - 书面同意
        - (with <us>'s ~ consent|merger|affiliate*|substantially all|data)
        - (restructuring|reorgani*|acqui*)
    preferred: absent
    reason:
      en: We could find ourselves bound to a competitor, or to a company with no assets.
      zh: 合同相对方可能变成我方的竞争者或没有履约能力的主体。
    note:
      en: Assignment should need consent, on both sides.
      zh: 转让合同权利义务应经对方书面同意。
    basis: cn-civil-code 555
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may not assign or transfer <contract> without <us>'s prior written consent, which shall not be unreasonably withheld.
        zh: 但转让<contract>项下义务的，须经<us>事先书面同意。
      change:
        <them> [may](,|) ~ (assign|transfer|novate): may, with <us>'s prior written consent,
        (in|at) its (sole |absolute |sole and absolute |)discretion: ''
        without (prior |advance |any |further |)(written |)(notice|consent|approval)( (to|of|from) <us>|): ''
        without <us>'s (prior |)(written |)(consent|approval): ''
        without the (prior |)(written |)(consent|approval) of <us>: ''
        (at any time|from time to time|unilaterally|freely): ''
        '[(无需|无须|不必)~同意](。|;)': 但须经<us>事先书面同意
    examples:
      fail:
        - <them> may assign this Agreement without consent.
        - <them>有权转让本合同，无需<us>同意。
      pass:
        - <them> may not assign this Agreement without consent.

  our-assignment:
    title:
      en: We cannot sell or reorganise our business freely
      zh: 我方重组或出售业务须经对方同意
    provision: [anti-assignment, change-of-control]
    protects: either side
    severity: low
    about:
      mentions:
        - shall not ~ (assign|transfer) … (agreement|rights|interest|shares)
        - change (of|in) (control|ownership) of <us>
        - <us> ~ change (of|in) control
      by: [us, unstated, both]
      unless:
        - (except|other than|provided|however|but) … (merger|affiliate*|substantially all|successor)
        - (unreasonably|affiliate*|substantially all)
      not with:
        - (vest*|warrant*|option*)
    preferred: absent
    reason:
      en: They would hold a veto over a sale or reorganisation of our business.
      zh: 对方对我方的重组或业务出售事实上享有否决权。
    note:
      en: We need to be able to transfer the contract with the business that it serves.
      zh: 我方应可将合同随相关业务一并转让。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may on notice assign <contract> to an affiliate or to a successor to its business, and a change of control of <us> needs no consent.
    examples:
      fail:
        - <us> may not assign this licence Agreement without <them>'s consent.
      pass:
        - <us> may not assign this Agreement except to an affiliate.
    only if:
      - (licen*|subscription|distribut*|resell*)

  subcontracting:
    title:
      en: They may subcontract without asking
      zh: 对方可自行分包
    provision: subcontracting
    protects: payer
    severity: medium
    about:
      says:
        - may … (sub-contract|sub-contracted|sub-contracting|delegate|sub-processor*)
        - may … (engage|appoint|use|utili*|hire|retain|employ|through) ~ sub-contractor*
        - (有权|可)~(分包|转包|转委托|委托第三方)
        - may … (hand|outsource) … to (outside|third|other)
        - may (engage|appoint|use) ~ (third parties|subcontractors|sub-processors)
        - (有权|可)将…(交由|交给|委托)~(第三方|合作单位|合作方|合作伙伴|其他单位|他人)
        - may (engage|appoint|use) ~ (vendors|contractors|suppliers|agents) to (perform|provide)
      by: them
      unless:
        - (with ~ (consent|approval)|subject to ~ (consent|approval)|may object|opportunity to object|remain* ~ (liable|responsible))
        - (经<us>|<us>书面同意|连带)
        - shall not … without ~ (consent|approval)
    preferred: absent
    reason:
      en: We chose them, and would have no say in who really does the work or sees our information.
      zh: 实际履行者不受我方控制，质量和保密都缺乏保障。
    note:
      en: Subcontractors should be approved, and their work remain the contractor's responsibility.
      zh: 分包应经我方书面同意，贵方对分包方的行为承担责任。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall first obtain <us>'s written consent, shall bind each subcontractor to equivalent terms, and remains liable for its acts and omissions.
        zh: 但须经<us>事先书面同意，且<them>应对第三方的行为承担连带责任。
      change:
        <them> [may](,|) ~ (sub-contract|delegate|engage|appoint): may, with <us>'s prior written consent,
        (in|at) its (sole |absolute |sole and absolute |)discretion: ''
        without (prior |advance |any |further |)(written |)(notice|consent|approval)( (to|of|from) <us>|): ''
        without <us>'s (prior |)(written |)(consent|approval): ''
        without the (prior |)(written |)(consent|approval) of <us>: ''
        (at any time|from time to time|unilaterally|freely): ''
        <them>[(有权|可)(随时|单方面|单方|自行|)]~(分包|转包|转委托|委托): 经<us>书面同意，可以
    examples:
      fail:
        - <them> may subcontract any of its obligations.
        - <them>有权将工作分包给第三方。
        - <them>可将部分工作交给合作单位。
        - <them> may use other vendors to perform the work.
      pass:
        - <them> may subcontract with <us>'s prior consent.
        - <them>不得分包。
        - <them> may discuss the claim with its insurers and subcontractors.

  unattached-documents:
    title:
      en: We are bound by documents that we have not seen
      zh: 我方受未附文件的约束
    provision: entire-agreement
    protects: either side
    severity: medium
    about:
      says:
        - (按照|按|依照|依据|根据|遵守|符合|服从)~(招投标文件|招标文件|<them>~(规章|制度|管理规定|有关规定|相关规定|的规定|办法|条例|规范|政策|规则|纪律|公约|守则))
        - (comply with|bound by|subject to|adhere to|abide by) ~ <them>'s ~ (polic*|manual*|guidelines|code|handbook|procedures|rules)
        - (polic*|manual|terms) … (as|which may be) (updated|amended|revised|modified) … from time to time
      by: [us, unstated]
      unless:
        - (attached|annexed|schedule|exhibit|law|laws)
        - (附件|国家|法律)
    preferred: absent
    reason:
      en: Their contents are unknown, and they can add duties or fines that were never negotiated.
      zh: 所援引的文件未作为附件，内容不明且可由对方更改，可能加重我方的义务和罚则。
    note:
      en: Please attach the documents relied on; they should not override the contract.
      zh: 请将所援引的文件列为附件；其与本合同不一致的，以本合同为准。
    wording:
      add:
        en: Those documents bind <us> only in the form given to it before signature, and <contract> prevails over them.
        zh: 前述文件和规定以签约前已书面提供给<us>的为限，与<contract>不一致的，以<contract>为准。
    examples:
      fail:
        - <us>应按照招投标文件的要求维修。
        - <us> shall comply with <them>'s supplier manual.
      pass:
        - <us>应遵守附件二所列的<them>规章制度。

  their-terms-prevail:
    title:
      en: Their own terms override this contract
      zh: 对方的格式条款优先于本合同
    provision: entire-agreement
    protects: either side
    severity: high
    about:
      says:
        - <them>'s (standard|general|online|website) ~ (terms|conditions) … (prevail*|take* precedence|control|controls) over ~ (agreement|contract)
        - (conflict|inconsisten*) … <them>'s (standard|general|online|website) ~ (terms|conditions) (shall |)(prevail*|take* precedence|control|govern)
        - (不一致|冲突|抵触)(的|时|之处),(均|)以<them>~(规则|条款|制度|规定|政策|公告)为准
    preferred: absent
    reason:
      en: They can undo what we negotiated by changing a document that they alone control.
      zh: 对方修改自己的文件，即可推翻双方谈定的条款。
    note:
      en: What we have negotiated should come first.
      zh: 双方协商确定的条款应优先适用。
    wording:
      change:
        (conflict|inconsisten*) … [<them>'s (standard|general|online|website) ~ (terms|conditions)] (shall |)(prevail|take precedence|control|govern): the terms of <contract>
        '[(shall |)(prevail|take precedence|control)] over': do not prevail
        (不一致|冲突|抵触)(的|时|之处),(均|)以[<them>~(规则|条款|制度|规定|政策|公告)]为准: <contract>
    examples:
      fail:
        - If there is a conflict, <them>'s standard terms prevail.
        - 两者不一致的，以<them>的平台规则为准。
      pass:
        - This Agreement prevails over <them>'s standard terms.

  higher-standard:
    title:
      en: Every conflict is settled against us
      zh: 约定不一致时一律从严
    provision: [entire-agreement, warranty]
    protects: payee
    severity: low
    about:
      mentions:
        - (不一致|冲突|矛盾)…以~(较高|较严|最高|最严|从严|有利于<them>)~为准
        - (conflict|inconsisten*) … (more stringent|stricter|higher standard|most favo* to <them>)
    preferred: absent
    reason:
      en: We priced one standard and could be held to another.
      zh: 我方可能被迫按报价时未考虑的更高标准履行。
    note:
      en: The signed contract should prevail in a conflict.
      zh: 文件之间不一致的，宜以本合同正文为准。
    wording:
      add:
        en: Notwithstanding the foregoing, a standard stated in the body of <contract> prevails.
        zh: 但<contract>正文已有明确约定的，以正文为准。
    examples:
      fail:
        - 各文件约定不一致的，以较高者为准。
        - In case of conflict, the more stringent requirement applies.
      pass:
        - 各文件不一致的，以本合同为准。

  silence-as-consent:
    title:
      en: Our silence counts as consent
      zh: 逾期不答复即视为同意
    provision: [amendment, notices]
    protects: either side
    severity: low
    about:
      says:
        - (不|未)~(答复|回复|处理|表示)…(视为|视作|即为)~(同意|默认|认可|接受)
        - (continued use|failure to (object|respond)) … (constitutes|deemed) ~ (accept*|consent|agree*)
      by: [us, both, unstated]
      not with:
        - 视为同意(“|)<us>
    preferred: absent
    reason:
      en: A letter that goes astray could change or end the contract.
      zh: 一旦漏收或迟复函件，即被视为同意对方的主张。
    note:
      en: A change should need express agreement.
      zh: 涉及合同变更、解除或索赔的事项，应以书面确认为准。
    basis: cn-civil-code 140
    examples:
      fail:
        - <us>十五日内不答复的，视为同意。
        - Continued use constitutes acceptance of the new terms.
      pass:
        - <them>十五日内不答复的，视为同意。
    wording:
      add:
        en: Notwithstanding the foregoing, no change to <contract> takes effect without <us>'s express written agreement.
        zh: 但<them>应先行书面催告，<us>在催告后七日内仍未答复的，方可视为同意。

  wide-force-majeure:
    title:
      en: Force majeure covers risks that are theirs to manage
      zh: 不可抗力的范围过宽
    provision: force-majeure
    protects: payer
    severity: high
    about:
      says:
        - (黑客攻击|黑客入侵|网络攻击|计算机病毒|病毒侵袭|系统故障|设备故障|网络故障|电力故障|系统瘫痪|(法律法规或|)(监管|行业|国家|)政策(调整|变化)|市场变化|原材料短缺|原材料涨价|供应商违约|罢工|工潮|停电)
        - (cyber-attacks|cyber-attack|hacking|equipment failure|equipment breakdown|machinery breakdown|breakdown of machinery|labor shortages|labour shortages|shortage of materials|shortages of materials|supplier failure|failure of suppliers|default of suppliers|increased costs|cost increases|market conditions|economic hardship|shortage of labo*|(the |)default of its suppliers|failures of suppliers)
      with:
        - 不可抗
        - (force majeure|excused from|(beyond|outside) ~ control|act* of god)
    preferred: absent
    reason:
      en: These are ordinary business risks. Listed here, they excuse the very failures, such as a data leak or an outage, that the contract is meant to prevent.
      zh: 所列情形属于对方应当防范的经营风险；列为不可抗力后，对方可据此免除数据泄露、中断或迟延的责任。
    note:
      en: Force majeure should be kept to events that cannot be foreseen, avoided or overcome.
      zh: 不可抗力应限于不能预见、不能避免且不能克服的客观情况。
    basis: cn-civil-code 180
    examples:
      fail:
        - 不可抗力包括地震、罢工、黑客攻击、战争等。
        - Force majeure includes fire, cyber-attacks, flood and war.
      pass:
        - 不可抗力包括地震和战争，不包括黑客攻击。
    wording:
      change:
        (黑客攻击|黑客入侵|网络攻击|计算机病毒|病毒侵袭|系统故障|设备故障|网络故障|电力故障|系统瘫痪|(法律法规或|)(监管|行业|国家|)政策(调整|变化)|市场变化|原材料短缺|原材料涨价|供应商违约|罢工|工潮|停电): ''
        ? (cyber-attacks|cyber-attack|hacking|equipment failure|equipment breakdown|machinery breakdown|breakdown of machinery|labor shortages|labour shortages|shortage of materials|shortages of materials|supplier failure|failure of suppliers|default of suppliers|increased costs|cost increases|market conditions|economic hardship|shortage of labo*|(the |)default of its suppliers|failures of suppliers)
        : ''
      needs:
        - (包括|如|是指|系指|等)
        - (includ*|such as|means|due to|caused by|result* from)

  one-sided-force-majeure:
    title:
      en: Force majeure excuses only them
      zh: 不可抗力只免除对方的责任
    provision: force-majeure
    protects: either side
    severity: medium
    about:
      mentions:
        - (not be liable|not liable|excused|no liability|relieved|may suspend) … (force majeure|(beyond|outside) ~ control)
        - (force majeure|(beyond|outside) ~ control) … (not be liable|not liable|excused|relieved)
        - 不可抗…(不负|不承担|免除|免责|可以~延)
        - is excused from perform*
      by: them
    preferred: mutual
    reason:
      en: The same flood would excuse them and leave us in breach.
      zh: 同样的事件发生时，对方免责而我方仍须担责。
    note:
      en: Force majeure should protect both parties.
      zh: 不可抗力条款应对双方同等适用。
    basis: cn-civil-code 590
    wording:
      add:
        en: This clause applies equally to <us>, which may terminate <contract> if the event lasts more than sixty days.
        zh: 本条同样适用于<us>；不可抗力持续超过六十日的，<us>有权解除<contract>。
    examples:
      fail:
        - <them> shall not be liable for delay caused by events beyond its control.
        - 因不可抗力迟延交货的，<them>不负责任。
      pass:
        - Neither party shall be liable for delay caused by force majeure.

  no-force-majeure-for-us:
    title:
      en: Force majeure does not excuse us
      zh: 不可抗力亦不免除我方责任
    provision: force-majeure
    protects: either side
    severity: high
    about:
      mentions:
        - force majeure ~ (shall|does) not (excuse|relieve) <us>
        - 不可抗力…<us>(仍|亦|也)(应|须)~承担~(违约责任|赔偿责任)
        - <us>不得以不可抗力为由
      not with:
        - (pay*|notif*|notice|mitigat*)
        - (迟延履行(后|期间)|通知|扩大|付款|支付)
    preferred: absent
    reason:
      en: We would answer for events that nobody can prevent or insure.
      zh: 我方须对无法预见、无法避免的事件承担违约责任。
    note:
      en: Neither side should answer for events beyond its control.
      zh: 不可抗力的免责应同样适用于我方。
    wording:
      change:
        不可抗力…<us>[(仍|亦|也)(应|须)~承担~(违约责任|赔偿责任)]: 在其影响范围内免除责任
    examples:
      fail:
        - Force majeure does not excuse <us>'s delay.
        - 因不可抗力延误的，<us>仍应承担违约责任。
      pass:
        - 迟延履行后发生不可抗力的，<us>仍应承担违约责任。

  endless-force-majeure:
    title:
      en: Force majeure can last for ever
      zh: 不可抗力持续时我方不能解约
    provision: force-majeure
    protects: payer
    severity: low
    about:
      mentions:
        - (not be liable|not liable|excused|no liability|neither ~ liable) … (force majeure|(beyond|outside) ~ control)
      by: [us, both, unstated]
    preferred:
      mentions:
        - (force majeure|such event|the event|the delay|such delay|condition) … (continue*|last*|exceed*|persist*) … terminate
        - terminate … (force majeure|such event) … (continue*|last*|exceed*|persist*)
        - terminate … force majeure … (days|months)
    reason:
      en: We would stay bound, and unable to go elsewhere, for as long as they are excused.
      zh: 对方免责期间，我方仍受合同约束且不能另寻来源。
    note:
      en: Either party should be able to leave if the event goes on.
      zh: 不可抗力持续较久的，任何一方应可解除合同。
    wording:
      add:
        en: If such an event continues for more than sixty days, <us> may terminate <contract> without liability.
    examples:
      fail:
        - Neither party is liable for delay caused by force majeure.
      pass:
        - <them> shall not be liable for delay caused by force majeure.
        - Neither party is liable for force majeure. If the event continues for 60 days, either party may terminate.

  force-majeure:
    title:
      en: No force majeure clause
      zh: 缺少不可抗力条款
    provision: force-majeure
    protects: [payee, payer, tenant]
    severity: low
    types: [sale, service, licence, lease]
    preferred:
      mentions:
        - (force majeure|(beyond|outside) ~ control|act* of god|outside ~ control)
        - (不可抗|人力不可|自然灾害)
    reason:
      en: We would be in breach even where an event outside our control stops us.
      zh: 未约定不可抗力的通知、证明和解除安排，发生时容易产生争议。
    note:
      en: We propose the usual relief for events beyond either party's control.
      zh: 建议补充不可抗力条款。
    basis: cn-civil-code 590
    wording:
      heading:
        en: Force Majeure
        zh: 不可抗力
      add:
        en: Neither party is liable for a delay or failure, other than in payment, that is caused by events beyond its reasonable control, provided that it promptly notifies the other.
        zh: 一方因不可抗力不能履行的，应及时通知对方并在十五日内提供证明，根据其影响部分或全部免除责任；不可抗力持续超过六十日的，任何一方有权解除<contract>。
      unless:
        - (strike*|fire*|flood*|war) … (delay*|fail*)
    examples:
      fail:
        - <us> shall deliver in May.
        - <us>应于五月交货。
      pass:
        - Neither party is liable for events beyond its reasonable control.
        - 因不可抗力不能履行的，免除责任。

  automatic-renewal:
    title:
      en: It renews unless we remember to stop it
      zh: 合同自动续期
    provision: renewal-term
    protects: [payer, tenant]
    severity: medium
    about:
      says:
        - (automatically|shall|will) (renew*|be (renewed|extended)|extend*)
        - (renews|renew|renewed|extends) automatically
        - 自动(续|延|顺延)
        - (rolls|roll) over … successive
        - (renew*|extend*|continue*) for (successive|additional|further|consecutive)
        - (期满|届满|到期)…(无异议|未提出~异议|未提出~终止)…(继续有效|顺延|延续|续延)
      unless:
        - (mutual*|agree in writing|force majeure|delay*|may terminate ~ at any time)
        - (不可抗力|随时)
        - (签署|签订)书面协议后
      not with:
        - (letter of credit|lc|insurance|polic*)
        - (warranty|guarantee|cure|notice) period ~ (extend*|be extended)
        - (质保期|保修期|工期|交货期)~自动
        - shall extend (to|credit)
        - at (<us>('s|') (option|election|request)|the (option|election|request) of <us>)
    preferred: absent
    fallbacks:
      - name:
          en: a reminder before each renewal
          zh: 续期前须书面提醒
        wording:
          add:
            en: <them> shall remind <us> in writing at least thirty days before the last day for giving notice, failing which <us> may end the renewal at any time.
            zh: <them>应在期满前三十日书面提醒<us>，否则不发生续期的效力。
    reason:
      en: One missed date commits us to a further term. Put the deadline for notice in the diary.
      zh: 错过通知期限即被锁定一个新的周期，续期的价格和次数也未限定。
    note:
      en: We should be free to leave a renewal term on reasonable notice.
      zh: 续期期间，我方应可提前通知终止。
    wording:
      add:
        en: During any renewal term, <us> may terminate <contract> on thirty days' written notice, and <them> shall then refund any amount prepaid for the period after termination.
        zh: 续期期间，<us>可提前三十日书面通知终止<contract>，无须承担违约责任。
      needs:
        - (agreement|contract|subscription|lease|the term)
        - (合同|协议|契约|租期|期限)
      unless:
        - (not|neither) ~ terminate ~ (for convenience|without cause)
    examples:
      fail:
        - This Agreement shall automatically renew for further terms of three years.
        - 期满后本合同自动续期一年。
        - 期满时双方均无异议的，本合同继续有效。
      pass:
        - This Agreement shall not renew automatically.
        - 期满后本合同不自动续期。
        - The warranty period shall extend for one year from completion.
        - The licence shall extend to new products.
        - At <us>'s option, this Agreement shall renew for two years.

  renewal-notice:
    title:
      en: Notice to stop renewal is due very early
      zh: 不续约的通知期过长
    provision: [notice-period-to-terminate-renewal, renewal-term]
    protects: [payer, tenant]
    severity: medium
    about:
      says:
        - renew* … notice … <period> (before|prior|in advance)
        - renew* … <period>('|'s|) ~ notice
        - (期满|届满|到期)前<period>…(续|延)
        - non-renewal … <period> (before|prior|in advance)
    preferred:
      days: at most 30
    fallbacks:
      - days: at most 60
    reason:
      en: We would have to decide long before we know whether we want to stay.
      zh: 我方须过早作出是否续约的决定，容易错过期限。
    note:
      en: We propose a shorter notice period.
      zh: 建议缩短不续约的通知期。
    examples:
      fail:
        - It will renew unless <us> gives notice at least 180 days before expiry.
        - <us>未在期满前90日提出异议的，本合同自动续期。
      pass:
        - It will renew unless <us> gives 30 days' notice.

  their-audit:
    title:
      en: Their audit right has no limits
      zh: 对方的审计权没有限制
    provision: audit-rights
    protects: either side
    severity: medium
    about:
      says:
        - may … (audit|inspect|examine) … (at any time|without (prior |advance |any |)notice|unannounced|<us>'s (cost|expense))
        - may, ~ (at any time|without notice) … (audit|inspect)
        - 有权~(随时|)~(审计|查账|查阅~账)
        - may enter … premises … (at any time|unannounced|without notice)
        - 有权对<us>…(审计|查账)
        - may ~ (audit|inspect) ~ <us>'s
        - 有权要求<us>(上报|报送|提供)~(各种|任何|一切|全部)~(报表|资料|账)
      unless:
        - (once (per|a|in any|each|every|during)|annually|more than (once|one|two))
        - (提前|每年)
      by: them
    preferred: absent
    reason:
      en: They could come at any time, at our cost, and see our margins and other clients' affairs.
      zh: 审计没有范围、频次和保密限制，我方的成本及其他客户信息可能被对方获悉。
    note:
      en: Audits should be on notice, limited in number and scope, and confidential.
      zh: 审计宜提前通知，限定范围和频次，并对所获信息保密。
    wording:
      add:
        en: Any audit is limited to records relating to <contract>, and shall take place at most once a year, on ten business days' notice, in confidence and at <them>'s cost.
        zh: 审计限于与<contract>直接相关的资料，每年不超过一次，<them>应提前十个工作日书面通知，自行承担费用并予以保密。
      change:
        (at any time|without (prior |advance |any |)notice|at <us>'s (sole |)(cost|expense)): ''
        有权[随时]: ''
    examples:
      fail:
        - <them> may audit <us>'s records at any time.
        - <them>有权对<us>进行审计。
      pass:
        - <them> may audit <us>'s records once a year on reasonable notice.

  heavy-insurance:
    title:
      en: We must carry very high insurance
      zh: 对我方的投保要求过高
    provision: insurance
    protects: payee
    severity: low
    about:
      says:
        - (maintain|carry|obtain) … (insurance|coverage|cover) … <amount>
      by: us
    preferred:
      amount: at most 5000000
    reason:
      en: Cover of that size may be costly or unobtainable, and going without is a breach.
      zh: 该保额成本高昂，未能投保即构成违约。
    note:
      en: We propose cover in line with the value of the contract.
      zh: 建议将保额调整至与合同金额相称。
    wording:
      keep figure: true
    examples:
      fail:
        - <us> shall carry liability insurance of $25,000,000.
      pass:
        - <us> shall carry liability insurance of $1,000,000.

  their-insurance:
    title:
      en: They need carry no insurance
      zh: 对方没有投保义务
    provision: insurance
    protects: [customer, buyer]
    severity: low
    types: [sale, service, other]
    only if:
      - (consultant*|manufactur*|distributor|statement of work|sow|personal data|on-site|product liability|professional services)
    preferred:
      mentions:
        - (insurance|insured|coverage)
    reason:
      en: Their promises to compensate us are worth only what they can pay.
      zh: 对方的赔偿承诺缺少偿付能力的保障。
    note:
      en: We ask for the insurance that is usual in this line of business.
      zh: 请按行业惯例投保。
    wording:
      heading:
        en: Insurance
      add:
        en: <them> shall maintain liability insurance that is customary and adequate for its obligations under <contract>, and provide evidence of it on request.
    examples:
      fail:
        - <them> shall manufacture the goods.
      pass:
        - <them> shall manufacture the goods, and maintain liability insurance.

  no-hire:
    title:
      en: Only we are barred from hiring
      zh: 只有我方不得招揽员工
    provision: no-solicit-of-employees
    protects: either side
    severity: low
    about:
      mentions:
        - shall not … (solicit|hire|employ|recruit) … (employee*|personnel|staff|employed by)
        - 不得…(招揽|聘用|雇佣|录用)…(员工|雇员|人员)
      by: us
      unless:
        - (general (advertis*|solicitation*)|public advertis*)
      not with:
        - compet*
    preferred: mutual
    reason:
      en: They may take our people, and we could be in breach merely by answering an application.
      zh: 对方可以录用我方人员，我方却连主动应聘者也不得录用。
    note:
      en: The restriction should be mutual, and leave out general advertisements.
      zh: 该限制宜双方对等，并排除公开招聘。
    wording:
      add:
        en: This restriction applies equally to <them>, and does not prevent hiring that results from a general advertisement.
        zh: 本条同样适用于<them>；通过公开招聘录用的，不受此限。
    examples:
      fail:
        - <us> shall not solicit or hire any employee of <them>.
        - <us>不得聘用<them>的员工。
      pass:
        - Neither party shall solicit the other's employees.

  confidentiality:
    title:
      en: Our information is not protected
      zh: 对方不负保密义务
    provision: confidentiality
    protects: [customer, licensor, licensee, partner]
    severity: medium
    not if:
      - (包工包料|施工机械|托运方|托运人|存货方)
    preferred:
      mentions:
        - (confidential*|in confidence|secret|non-disclosure)
        - (保密|秘密|不得~泄露)
    reason:
      en: They will learn about our business, and nothing stops them from using or sharing it.
      zh: 对方在履约中会接触我方的经营和技术信息，合同却没有保密约定。
    note:
      en: We propose a short mutual confidentiality clause.
      zh: 建议补充双方的保密义务。
    basis: cn-civil-code 501
    wording:
      heading:
        en: Confidentiality
        zh: 保密
      add:
        en: Each party shall keep confidential the other's non-public information, use it only to perform <contract>, and return or destroy it on request.
        zh: 双方对因<contract>获悉的对方未公开信息负有保密义务，未经对方书面同意不得披露或用于其他目的；该义务不因<contract>终止而解除。
      unless:
        - (proprietary information|not disclose)
    examples:
      fail:
        - <them> shall provide the services.
        - <them>应提供服务。
      pass:
        - Each party shall keep the other's information confidential.
        - 双方应保守对方的商业秘密。

  one-way-confidentiality:
    title:
      en: Only we are bound to secrecy
      zh: 保密义务只约束我方
    provision: confidentiality
    protects: [payer, payee, partner]
    severity: medium
    about:
      mentions:
        - shall ~ (keep|hold|treat|maintain) … (confidential|confidence|secret)
        - shall not ~ disclose
        - (应|须|负有|承担|承诺)~保密
        - 不得~(泄露|披露)
      by: us
      unless:
        - 保密要求
      not with:
        - (protected health information|phi)
    preferred: mutual
    reason:
      en: What they learn about us has no protection.
      zh: 对方获悉的我方信息不受保护。
    note:
      en: Confidentiality should run both ways.
      zh: 保密义务宜由双方对等承担。
    wording:
      add:
        en: <them> shall protect any non-public information that it receives from <us> on the same terms.
        zh: <them>对其获悉的<us>信息承担同等的保密义务。
      unless:
        - business associate
    examples:
      fail:
        - <us> shall keep <them>'s information confidential.
        - <us>应对<them>的资料严格保密。
      pass:
        - Each party shall keep the other's information confidential.
        - 双方应对合同内容保密。
    not if:
      - (<us> and <them>|<them> and <us>|each party|both parties) shall ~ (keep|hold|treat|maintain|protect|not disclose)

  secrecy-exceptions:
    title:
      en: Our duty of secrecy has no exceptions
      zh: 保密义务没有例外
    provision: confidentiality
    protects: [payee, licensee]
    severity: low
    about:
      mentions:
        - shall ~ (keep|hold|treat|maintain) … (confidential|confidence|secret)
        - (应|须|负有|承担|承诺)…(保密|保守)
      by: [us, both]
      unless:
        - 保密要求
    preferred:
      mentions:
        - (public domain|publicly (known|available)|generally (known|available)|independently)
        - (已经|已|属于|成为|为)~(公开|公众|公知)
        - 独立(开发|研发|获得)
    reason:
      en: We would be in breach for using what is public, or what we already knew.
      zh: 对已公开、我方原已掌握或独立开发的信息也须保密，容易构成违约。
    note:
      en: We propose the usual exceptions.
      zh: 建议补充保密义务的通常例外。
    examples:
      fail:
        - <us> shall keep <them>'s information confidential.
        - 双方应对获知的信息严格保密。
      pass:
        - 双方应对获知的信息保密，但已为公众所知的除外。
    wording:
      heading:
        en: Exceptions to Confidentiality
        zh: 保密例外
      add:
        en: The duty of confidentiality does not apply to information that is public, was already known to the recipient, is lawfully received from a third party or is independently developed, or to a disclosure required by law.
        zh: 已公开的、接收前已合法知悉的、自第三方合法取得的、独立开发的以及依法必须披露的信息，不受保密义务的限制。

  short-secrecy:
    title:
      en: Trade secrets lose protection after a fixed time
      zh: 商业秘密的保护也有固定期限
    provision: confidentiality
    protects: [customer, licensor, partner, seller]
    severity: low
    about:
      mentions:
        - confidential* … surviv* … <period>
        - confidential* … (for|of) ~ <period> (after|following|from)
        - (obligation*|duty|duties) … (survive|continue|expire*) … <period>
        - 保密(期限|期|义务)…<period>
      in: confidentiality
      unless:
        - (trade secret*|indefinite*|perpetu*)
        - (公开|永久|长期)
    preferred:
      months: at least 120
    reason:
      en: Once the period ends they may use our trade secrets freely.
      zh: 期满后，我方的商业秘密即失去合同保护。
    note:
      en: Trade secrets need protection for as long as they stay secret.
      zh: 商业秘密的保密义务应持续至其被合法公开。
    wording:
      keep figure: true
      add:
        en: Trade secrets remain protected for as long as they are trade secrets.
        zh: 但构成商业秘密的信息不受上述期限限制，应保密至其依法公开之日。
    examples:
      fail:
        - The information shall be kept as confidential information for one year after termination.
        - 保密期限为合同终止后1年。
      pass:
        - 保密期限为合同终止后5年，商业秘密保密至公开之日。

  secrecy-survival:
    title:
      en: It is not said how long secrecy lasts
      zh: 未约定保密义务的存续期间
    provision: confidentiality
    protects: [customer, licensor]
    severity: low
    about:
      mentions:
        - (return|destroy) … confidential information
        - shall ~ (keep|hold|maintain) … (confidential|confidence)
      by: [them, both]
    preferred:
      mentions:
        - (confidential*|obligations) … (<period>|indefinite*|perpetu*|so long as|as long as)
        - trade secret*
        - surviv* … confidential*
        - confidential* … surviv*
    reason:
      en: They could argue that the duty ended with the contract, or within a reasonable time.
      zh: 对方可能主张保密义务随合同终止而消灭。
    note:
      en: We propose to state how long the duty lasts.
      zh: 建议写明保密义务的存续期间。
    examples:
      fail:
        - Each party shall keep the other's information confidential.
      pass:
        - Each party shall keep the other's information confidential for five years.
    wording:
      add:
        en: The duty of confidentiality continues for at least five years after <contract> ends, and for trade secrets for as long as they remain trade secrets.
      unless:
        - (surviv*|after ~ (termination|expir*) … confiden*)

  data-clause:
    title:
      en: No data protection terms
      zh: 没有数据保护条款
    provision: data-protection
    protects: [customer, partner]
    severity: medium
    types: [service, other]
    only if:
      - (access to ~ (systems|data|databases|network*)|customer data|<us> data|user data|software|technology|platform)
    preferred:
      mentions:
        - (personal (data|information)|data (protection|privacy|security|processing)|privacy|gdpr|hipaa|information security|security incident*|dpa)
    reason:
      en: They will reach our systems or data, with no duty to secure it, report a breach or follow privacy law.
      zh: 对方将接触我方的系统或数据，却没有保护和报告的义务。
    note:
      en: We propose basic terms on data protection.
      zh: 建议补充基本的数据保护条款。
    wording:
      heading:
        en: Data Protection
      add:
        en: <them> shall comply with data protection law, protect <us>'s data with appropriate security measures, use it only to perform <contract>, and report any security breach within 48 hours.
      needs:
        - (access to ~ (systems|data|databases|network*)|customer data|<us> data|user data|hosted|hosting)
    examples:
      fail:
        - <them> shall have access to <us>'s systems.
      pass:
        - <them> shall have access to <us>'s systems, and shall comply with data protection law.

  cyber-insurance:
    title:
      en: Their insurance leaves out cyber risk
      zh: 对方的保险不含网络风险
    provision: insurance
    protects: customer
    severity: low
    only if:
      - (personal (data|information)|software|technology|hosted|systems)
    about:
      says:
        - shall (maintain|carry|obtain) … (insurance|coverage)
      by: [them, both]
    preferred:
      mentions:
        - (cyber*|network security|privacy liability|data breach)
    reason:
      en: General and professional policies usually exclude a data breach, which is our likeliest large loss.
      zh: 一般责任险通常不保数据泄露。
    note:
      en: We ask for cyber cover as well.
      zh: 请增加网络安全责任保险。
    wording:
      add:
        en: <them> shall also maintain cyber liability insurance with limits customary in its industry.
    examples:
      fail:
        - <them> shall maintain liability insurance for its software work.
      pass:
        - <them> shall maintain cyber insurance for its software work.

  breach-notice:
    title:
      en: No firm deadline to report a data breach
      zh: 数据泄露的通知没有时限
    provision: data-protection
    protects: customer
    severity: high
    only if:
      - (personal (data|information)|patient|customer data|<us> data)
      - 个人信息
    preferred:
      mentions:
        - (breach|incident) … (<period>|hours|immediately)
        - (notify|inform|report) … (hours|<period>|immediately) … (breach|incident|unauthori*)
        - (泄露|安全事件)…(小时|<period>)
    reason:
      en: We have our own legal deadlines for reporting a breach, and cannot meet them unless we are told at once.
      zh: 我方负有及时补救和报告的法定义务，对方不限时通知，我方将无法履行。
    note:
      en: We need to hear of any security incident within a fixed, short time.
      zh: 请明确安全事件的通知时限及处置责任。
    basis: cn-pipl 57
    wording:
      add:
        en: <them> shall notify <us> within 48 hours after becoming aware of any breach of security affecting <us>'s data, and shall investigate and remedy it at its own cost.
        zh: 发生或可能发生数据泄露、篡改、丢失的，<them>应在二十四小时内书面通知<us>，立即采取补救措施并承担相应费用。
      heading:
        en: Security Incidents
        zh: 数据安全事件
    examples:
      fail:
        - <them> will process personal data.
        - <them>将处理个人信息。
      pass:
        - <them> will process personal data, and report any breach within 24 hours.
        - <them>处理个人信息发生泄露的，应在24小时内通知<us>。
    about:
      mentions:
        - (notify|inform) … (breach|incident) … (undue delay|promptly|reasonabl*|practicable)
        - (notify|inform) … (undue delay|promptly|reasonabl*|practicable) … (data breach|incident)
      in: data-protection
    required: true

  slow-breach-notice:
    title:
      en: They may sit on a data breach
      zh: 数据泄露的通知期限过长
    provision: data-protection
    protects: customer
    severity: high
    about:
      says:
        - (notify|inform|report) … (breach|incident) … <period>
        - (notify|inform|report) … <period> … (data breach|security (incident|breach))
        - (data breach|security (incident|breach)) … (notify|inform|report) … <period>
        - (泄露|安全事件)…<period>内~(通知|报告)
      by: them
    preferred:
      days: at most 2
    fallbacks:
      - days: at most 3
    reason:
      en: Regulators expect to hear within 72 hours, so their notice would come too late for us.
      zh: 通知过迟，我方将无法及时履行法定的报告和补救义务。
    note:
      en: We need notice in time to meet our own legal deadline.
      zh: 请缩短安全事件的通知时限。
    examples:
      fail:
        - <them> shall notify <us> of a data breach within thirty (30) days.
        - 发生数据泄露的，<them>应在10日内通知<us>。
      pass:
        - <them> shall notify <us> of a data breach within 2 days.

  data-kept:
    title:
      en: Data is kept long after the work ends
      zh: 合同终止后数据被长期留存
    provision: data-protection
    protects: [customer, licensor, employer]
    severity: high
    about:
      mentions:
        - (终止|解除|期满)…满<period>…(删除|销毁)
        - may (retain|keep) … data … (indefinitely|as long as it|for any period|for <period> (after|following))
        - may (retain|keep) … (as long as|legitimate business)
      by: [them, unstated]
    preferred: absent
    reason:
      en: Personal data must be returned or deleted when the work ends. Keeping it for years breaks that rule and leaves it open to a leak.
      zh: 委托处理结束后，受托方应当返还或删除个人信息，不得保留；留存数年既不合规，也增加泄露风险。
    note:
      en: Data should be returned or deleted when the contract ends, except where the law requires it to be kept.
      zh: 除法律另有保存要求外，数据应在合同终止后及时返还或删除。
    basis: cn-pipl 21
    wording:
      add:
        en: Notwithstanding the foregoing, personal data shall be returned or deleted within thirty days after <contract> ends, except to the extent that the law requires it to be kept.
        zh: 但除法律、行政法规要求继续保存的以外，个人信息应在<contract>终止后三十日内返还或删除。
      change:
        '[(根据监管要求或|)自~之日起满<period>~后(,|)]…(删除|销毁)…另有规定': 在三十日内
        '[(根据监管要求或|)自~之日起满<period>~后(,|)]…(删除|销毁)': 在三十日内（依法或依监管要求须继续保存的，于保存期届满时）
        indefinitely: for no more than thirty days after <contract> ends, unless the law requires otherwise
    examples:
      fail:
        - 本协议终止后满5年，<them>应删除全部数据。
        - <them> may retain the data indefinitely.
        - 本协议终止后，<them>应自终止之日起满5年后，删除全部数据。
      pass:
        - 本协议终止后10日内，<them>应删除全部数据。

  data-on-exit:
    title:
      en: We may not get our data back
      zh: 未约定终止时返还和删除数据
    provision: [data-protection, post-termination-services]
    protects: customer
    severity: medium
    only if:
      - (personal (data|information)|<us> (data|content))
      - (个人信息|<us>~数据)
    preferred:
      mentions:
        - (return|export|retriev*|download) … (data|content)
        - (data|content) … (return*|export*|retriev*)
        - shall ~ delete … (data|content)
        - (返还|删除|销毁|导出)…(数据|个人信息)
        - (数据|个人信息)…(返还|删除|销毁)
    reason:
      en: Our data could be erased, or held to ransom, when the contract ends.
      zh: 合同终止后，我方的数据可能无法取回，也无法确认已被删除。
    note:
      en: We need time to export our data, and its deletion afterwards.
      zh: 请补充合同终止时返还和删除数据的安排。
    basis: cn-pipl 21
    wording:
      heading:
        en: Return of Data
        zh: 数据返还
      add:
        en: Within thirty days after <contract> ends, <them> shall return <us>'s data in a commonly used format and then delete all copies.
        zh: <contract>终止后三十日内，<them>应以通用格式返还<us>的数据，删除全部副本并出具书面证明。
    examples:
      fail:
        - <them> will host the personal data.
        - <them>将处理个人信息。
      pass:
        - <them> shall return the personal data on termination.
        - 合同终止后<them>应删除个人信息。

  slow-deletion:
    title:
      en: They hold our data long after the end
      zh: 终止后删除数据的期限过长
    provision: [data-protection, post-termination-services]
    protects: customer
    severity: medium
    about:
      says:
        - (delete|return|destroy) … (data|content) … within <period>
        - within <period> … (delete|return|destroy) … (data|content)
      by: them
    preferred:
      days: at most 30
    fallbacks:
      - days: at most 60
    reason:
      en: For all that time our data is at risk with a company that no longer works for us.
      zh: 合同终止后数据仍长期留在对方，风险由我方承担。
    note:
      en: We ask for return and deletion sooner.
      zh: 请缩短返还和删除数据的期限。
    examples:
      fail:
        - <them> shall delete all personal data within ninety (90) days after termination.
      pass:
        - <them> shall delete all personal data within 30 days.

  open-ended-deletion:
    title:
      en: Return or deletion has no deadline
      zh: 返还或删除数据没有期限
    provision: [data-protection, post-termination-services]
    protects: customer
    severity: medium
    about:
      says:
        - shall ~ (delete|return|destroy) … (personal data|<us> data|<us>'s data|personal information)
        - (及时|应)~(返还|删除|销毁)~(数据|个人信息)
      by: them
      unless:
        - <period>
        - (立即|immediately)
    preferred: absent
    reason:
      en: Our data could sit with them indefinitely, and we would never know that it had gone.
      zh: 数据可能长期留在对方，我方也无从确认已删除。
    note:
      en: We need a deadline, and written confirmation.
      zh: 请明确完成期限并出具书面证明。
    wording:
      add:
        en: <them> shall do so within thirty days, and shall certify it in writing.
        zh: <them>应在三十日内完成，并向<us>出具书面证明。
    examples:
      fail:
        - On termination <them> shall delete all personal data.
        - 合同终止后，<them>应及时删除全部数据。
      pass:
        - <them> shall delete all personal data within 30 days.

  blanket-authorisation:
    title:
      en: We approve all their sub-processors in advance
      zh: 我方预先概括同意转委托
    provision: [subcontracting, data-protection]
    protects: customer
    severity: medium
    about:
      mentions:
        - (general|blanket) (written |)(authori*|consent) … sub-processor*
    preferred:
      mentions:
        - shall not (engage|use|appoint) … object*
        - object* … shall not (engage|use|appoint)
    reason:
      en: Unless our objection stops the appointment, it is only a courtesy.
      zh: 我方的异议不能阻止转委托的，异议权形同虚设。
    note:
      en: A sub-processor to which we reasonably object should not be used for our data.
      zh: 我方合理反对的转受托方，不应处理我方数据。
    wording:
      add:
        en: <them> shall not engage a sub-processor to which <us> has reasonably objected.
    examples:
      fail:
        - <us> gives general authorisation for <them> to engage sub-processors.
      pass:
        - <them> may engage the sub-processors in the list.

  loose-security:
    title:
      en: Security is only "appropriate"
      zh: 安全措施只要求“适当”
    provision: data-protection
    protects: customer
    severity: low
    about:
      says:
        - (implement|maintain|use|apply|take) ~ (appropriate|reasonable|industry-standard|adequate) ~ (measures|safeguards|security)
      by: them
      unless:
        - (annex|exhibit|schedule|appendix|addendum|at a minimum|at least|no less than)
      not with:
        - (secrecy|confidential information)
    preferred: absent
    reason:
      en: They choose what is appropriate, and can weaken it without telling us.
      zh: 何为适当由对方判断，且可自行降低。
    note:
      en: We ask that the measures be listed, and not reduced.
      zh: 请列明具体措施，并承诺不予降低。
    wording:
      add:
        en: <them> shall describe those measures in writing on request, and shall not reduce them during the term.
    examples:
      fail:
        - <them> shall maintain appropriate security measures.
      pass:
        - <them> shall maintain appropriate security measures, including those in Annex 2.

  audit-limits:
    title:
      en: Our audits are rationed and at our cost, even after a breach
      zh: 我方的审计受次数和费用限制，事故后也不例外
    provision: [audit-rights, data-protection]
    protects: customer
    severity: low
    about:
      mentions:
        - audit* … (once (per|a|in any|each)|at <us>'s (sole |own |)(cost|expense))
      unless:
        - (incident|breach|non-complian*|regulator*|supervisory)
        - <us>'s (records|use|books)
    only if:
      - (personal (data|information)|<us> data)
    preferred: absent
    reason:
      en: We could not look again after an incident, and would pay even to uncover their fault.
      zh: 发生事故后不能再次审计，查出对方违约也须自担费用。
    note:
      en: The limits should not apply after an incident, or where an audit finds a breach.
      zh: 发生事故或查出违约的，不应受此限制。
    wording:
      add:
        en: These limits do not apply after a security incident, and <them> bears the cost of any audit that shows a material breach.
    examples:
      fail:
        - Audits of the personal data may take place once per year.
      pass:
        - <us> may audit the personal data at any time.

  indemnity-under-cap:
    title:
      en: The main agreement's cap may swallow this liability
      zh: 数据责任可能受主合同限额约束
    provision: [indemnity, cap-on-liability]
    protects: customer
    severity: medium
    only if:
      - (principal agreement|main agreement|master ~ agreement|underlying agreement|services agreement)
    about:
      mentions:
        - shall indemnify … (data protection|this dpa|personal data)
        - liab* … subject to … (limitation*|cap*|exclusion*) … agreement
    preferred:
      mentions:
        - (not (be |)subject to|notwithstanding|not apply|not count) … (limit*|cap*)
        - (limit*|cap*) … not apply
    reason:
      en: A cap sized to the fees would leave most of a fine or a breach with us.
      zh: 以服务费为基数的限额远不足以覆盖罚款和泄露损失。
    note:
      en: Liability for data protection should stand outside the general cap.
      zh: 数据保护责任不应受主合同一般限额的约束。
    wording:
      add:
        en: No limitation of liability in any other agreement between the parties applies to <them>'s liability under <contract>.
    examples:
      fail:
        - This DPA supplements the Principal Agreement. <them> shall indemnify <us> for any breach of this DPA.
      pass:
        - This DPA supplements the Principal Agreement.

  breach-hours:
    title:
      en: Their 72 hours use up our own
      zh: 对方的通知时限与我方的法定时限相同
    provision: data-protection
    protects: customer
    severity: medium
    about:
      mentions:
        - (breach|incident) … [(72|seventy-two ~)] hours
        - '[(72|seventy-two ~)] hours … (breach|incident)'
      by: them
    preferred: absent
    reason:
      en: We have 72 hours ourselves to tell the regulator, and need some of them to investigate.
      zh: 我方自身须在72小时内报告，需要留出调查时间。
    note:
      en: We need notice soon enough to meet our own deadline.
      zh: 请缩短通知时限，以便我方履行法定义务。
    wording:
      change:
        '[72] hours': '48'
        '[seventy-two ~] hours': forty-eight (48)
    examples:
      fail:
        - <them> shall report any data breach within 72 hours.
      pass:
        - <them> shall report any data breach within 24 hours.

  brief-objection:
    title:
      en: Our objection to a sub-processor leads nowhere
      zh: 对转受托方的异议没有后果
    provision: [subcontracting, data-protection]
    protects: customer
    severity: medium
    about:
      mentions:
        - (object|objection) … sub-processor*
        - sub-processor* … (object|objection)
    preferred:
      says:
        - (object*) … (terminate|not (use|engage|appoint)|refund|alternative)
        - terminate … object*
    reason:
      en: We may object, and they may go ahead all the same.
      zh: 我方可以提出异议，对方却仍可继续。
    note:
      en: If an objection is not resolved, we need to be able to leave without penalty.
      zh: 异议未能解决的，我方应可无责解约。
    wording:
      add:
        en: If an objection is not resolved within thirty days, <us> may terminate the affected services without charge.
    examples:
      fail:
        - <us> may object to a new sub-processor within ten days.
      pass:
        - <us> may object to a new sub-processor, and if it objects it may terminate.

  data-security:
    title:
      en: Security measures are not specified
      zh: 未约定数据保护措施
    provision: data-protection
    protects: customer
    severity: medium
    only if:
      - (personal (data|information)|<us> (data|content))
    not if:
      - (enter into|sign|execute|governed by|subject to) ~ (data processing (agreement|addendum)|a dpa|the dpa)
    preferred:
      mentions:
        - (encrypt*|iso 27001|iso/iec 27001|soc 2|soc2|article 32|technical and organi*|administrative, (physical|technical)|security (policy|measures|addendum|schedule) (in|at|set out|described|attached))
    reason:
      en: A promise to do what they think fit gives us nothing to hold them to.
      zh: 没有具体的安全标准，无从判断对方是否尽到义务。
    note:
      en: We ask for a stated security standard.
      zh: 请写明应采取的安全措施。
    wording:
      heading:
        en: Security
      add:
        en: <them> shall maintain appropriate technical and organisational measures to protect <us>'s data, including encryption in transit and at rest, access controls and regular testing.
    examples:
      fail:
        - <them> will use reasonable efforts to protect personal data.
      pass:
        - <them> shall encrypt all personal data.

  data-transfers:
    title:
      en: Data may be sent anywhere
      zh: 数据出境不须我方同意
    provision: data-protection
    protects: customer
    severity: high
    about:
      says:
        - may … (transfer|process|store|host) … (any (country|jurisdiction|location)|anywhere|outside|worldwide|overseas)
        - (可以|可|有权|需要)~(出境|向境外|跨境)
        - may be (hosted|stored|processed|transferred|accessed) … (any country|anywhere|outside|worldwide)
        - may be ~ (stored|processed|transferred) … any other country
      by: [them, unstated]
      unless:
        - (standard contractual clauses|scc*|adequa*|safeguards|consent)
        - 同意
    preferred: absent
    reason:
      en: We answer to the regulator for where our data goes.
      zh: 数据出境的合规责任在我方，对方却可自行决定。
    note:
      en: Transfers abroad should need our consent and a lawful safeguard.
      zh: 数据出境应经我方事先书面同意，并履行法定程序。
    basis: cn-pipl 38
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall not transfer personal data to another country without <us>'s prior written consent and a lawful transfer mechanism.
        zh: 未经<us>事先书面同意，<them>不得向境外提供或在境外存储上述数据。
      change:
        <them> [may](,|) ~ (transfer|process|store|host): may, with <us>'s prior written consent,
        (in|at) its (sole |absolute |sole and absolute |)discretion: ''
        without (prior |advance |any |further |)(written |)(notice|consent|approval)( (to|of|from) <us>|): ''
        without <us>'s (prior |)(written |)(consent|approval): ''
        without the (prior |)(written |)(consent|approval) of <us>: ''
        (at any time|from time to time|unilaterally|freely): ''
        <them>[(有权|可)(随时|单方面|单方|自行|)]~(出境|向境外|跨境): 经<us>书面同意，可以
    examples:
      fail:
        - <them> may transfer the data to any country.
        - <them>可以向境外提供数据。
      pass:
        - <them> may transfer data outside the EEA under standard contractual clauses.

  data-audit:
    title:
      en: We cannot check how our data is handled
      zh: 我方无权监督数据处理
    provision: [audit-rights, data-protection]
    protects: customer
    severity: medium
    only if:
      - (process* … personal data|personal data … process*|sub-processor*)
      - 处理~个人信息
    not if:
      - (enter into|sign|execute|governed by|subject to) ~ (data processing (agreement|addendum)|a dpa|the dpa)
    preferred:
      says:
        - (may|right to|entitled to|allow*|permit*|contribute to) … (audit*|inspect*)
        - (provide|make available) … (soc 2|audit report*)
        - (有权|接受|配合)…(监督|审计|检查)
    reason:
      en: The law makes us supervise those who process personal data for us.
      zh: 委托方依法应对受托方的个人信息处理活动进行监督，合同却未赋予相应权利。
    note:
      en: We need a right to verify compliance.
      zh: 请补充我方对数据处理活动的监督和审计权。
    basis: cn-pipl 21
    wording:
      heading:
        en: Audit
        zh: 监督
      add:
        en: On reasonable notice, <them> shall allow <us> or its auditor to audit the processing of <us>'s data once a year and after any security incident.
        zh: <us>有权对<them>的数据处理活动进行监督和审计，<them>应予配合并及时整改。
      unless:
        - (dpa|data processing (agreement|addendum))
    examples:
      fail:
        - <them> will process the personal data. <us> may not audit <them>.
        - <them>受托处理个人信息。
      pass:
        - <them> will process the personal data and allow audits.
        - <us>有权对<them>处理个人信息的行为进行监督。

  processing-instructions:
    title:
      en: They are not confined to our instructions
      zh: 数据处理不以我方的指示为限
    provision: data-protection
    protects: customer
    severity: high
    only if:
      - (processor|process* ~ personal data|personal data ~ process*)
      - (处理~个人信息|委托处理)
    preferred:
      says:
        - (only|solely) … (instruction*|purpose*|on behalf of|to (provide|perform))
        - shall not (process|use) … (other than|except|any other purpose)
        - (instruction*) … only
        - (in accordance with|according to|on) ~ documented instructions
        - (仅|只)~(目的|用于|范围)
        - 不得~(超出|超范围|用于)
    reason:
      en: A processor that may decide for itself what to do with the data puts us in breach of data protection law.
      zh: 受托方可自行决定处理目的和方式的，我方将违反个人信息保护的法定要求。
    note:
      en: The data should be processed only on our documented instructions.
      zh: 请明确仅按我方指示、为约定目的处理数据。
    basis: cn-pipl 21
    wording:
      heading:
        en: Instructions
        zh: 处理范围
      add:
        en: <them> shall process personal data only on <us>'s documented instructions, and for no purpose of its own.
        zh: <them>仅可按照<us>的书面指示，为履行<contract>之目的处理个人信息，不得用于自身目的。
    examples:
      fail:
        - <them> may process the personal data as it sees fit.
        - <them>负责处理个人信息。
      pass:
        - <them> shall process personal data only on <us>'s instructions.

  sub-processors:
    title:
      en: We have no say over sub-processors
      zh: 转委托处理不须我方同意
    provision: [data-protection, subcontracting]
    protects: customer
    severity: high
    about:
      mentions:
        - sub-processor*
    preferred:
      says:
        - (may|right to|opportunity to|able to) object
        - (prior|specific) (written |)(consent|approval|authori*) … sub-processor*
        - sub-processor* … (prior|specific) (written |)(consent|approval|authori*)
    reason:
      en: Our data could pass to companies that we have never heard of, and we answer for them.
      zh: 我方数据可能被交给不知名的第三方，而责任仍在我方。
    note:
      en: We need notice of each new sub-processor, and a right to object.
      zh: 新增转受托方应事先通知我方，我方有权反对。
    wording:
      add:
        en: <them> shall give <us> thirty days' notice of any new sub-processor, to which <us> may object, and remains liable for each sub-processor.
    examples:
      fail:
        - <them> may appoint any sub-processor.
      pass:
        - <us> may object to a new sub-processor.

  data-subject-requests:
    title:
      en: No help with individuals' requests
      zh: 对方不协助响应个人的权利请求
    provision: data-protection
    protects: customer
    severity: medium
    only if:
      - (controller|processor|gdpr)
    not if:
      - (enter into|sign|execute|governed by|subject to) ~ (data processing (agreement|addendum)|a dpa|the dpa)
    preferred:
      says:
        - (assist*|cooperat*|help) … (data subject*|individual*|consumer*)
        - (data subject*|individual*|consumer*) … shall ~ (assist|cooperate|notify|forward)
    reason:
      en: We must answer requests within a month, and cannot without them.
      zh: 我方须在法定期限内响应，没有对方协助无法做到。
    note:
      en: We need prompt help with requests from individuals.
      zh: 请协助我方响应个人的权利请求。
    wording:
      heading:
        en: Assistance
      add:
        en: <them> shall promptly forward to <us> any request from a data subject, and shall help <us> to answer it at no extra charge.
    examples:
      fail:
        - <them> is the processor of the personal data.
      pass:
        - <them> is the processor, and shall assist <us> with data subject requests.

  costs-of-compliance:
    title:
      en: We pay for their compliance and their incidents
      zh: 对方的合规和事故费用由我方承担
    provision: [data-protection, audit-rights]
    protects: customer
    severity: medium
    about:
      mentions:
        - (assist*|help|cooperat*|investigat*|remed*) … (at <us>'s (sole |)(cost|expense)|for <us>'s account|charged at|at <them>'s ~ rates)
        - <us> shall (pay|bear|reimburse) … (costs|expenses) … (assist*|incident|breach|notif*)
        - <us> shall bear … (expense*|cost*) … (notif*|incident|breach)
        - assist* … then-current ~ rates
    only if:
      - (personal data|personal information)
    preferred: absent
    reason:
      en: We would be billed for help that the law obliges them to give, and even for incidents that they cause.
      zh: 对方依法应提供的协助，乃至其自身造成的事故，都将向我方收费。
    note:
      en: Costs that arise from the other party's own duties or failures should be its own.
      zh: 因贵方义务或过错产生的费用应由贵方承担。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> bears its own costs where they result from its breach or from an incident in its systems.
    examples:
      fail:
        - <them> shall assist with personal data requests at <us>'s expense.
      pass:
        - <them> shall assist with personal data requests free of charge.

  audit-on-paper:
    title:
      en: Our audit right is barred or reduced to paperwork
      zh: 我方的审计权被架空
    provision: [audit-rights, data-protection]
    protects: customer
    severity: medium
    about:
      mentions:
        - (no|not) ~ (audit*|inspection*) … (permitted|allowed)
        - shall not (audit|inspect)
        - (in lieu of|instead of|in place of) ~ audit*
        - audit* … (limited to|satisfied by|consist* of) … (report*|summar*|questionnaire*|certificat*)
        - audit* … (once every|once in every|more than once in) <period>
        - audit* … at least <period>('|'s|) ~ notice
        - (summary|report*|self-assessment|certification*) … satisf* … audit*
      unless:
        - (following|after|in the event of) ~ (breach|incident)
    preferred: absent
    reason:
      en: We could not see for ourselves, even after an incident or at a regulator's request.
      zh: 即使发生事故或监管要求，我方也无法实地核查。
    note:
      en: We need to be able to audit where reports are not enough.
      zh: 书面材料不足以说明情况时，我方应可实地核查。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may carry out an audit on reasonable notice after a security incident or where a regulator requires it.
    examples:
      fail:
        - No audit or inspection by <us> is permitted.
      pass:
        - <us> may audit <them> once a year.

  short-time-bar:
    title:
      en: Our claims expire early
      zh: 我方的索赔期限被缩短
    provision: [dispute-resolution, cap-on-liability]
    protects: either side
    severity: medium
    about:
      mentions:
        - (claim*|action*|proceeding*|suit) … (brought|commenced|filed|bring|commence) … (more than|within|later than) <period>
        - (bring|commence|file) ~ (claim*|action*) … (more than|within|later than) <period>
        - (claim*|action*) … (barred|waived) … <period>
      not with:
        - (against <us>|(brought|commenced|filed) by <them>)
        - infring*
        - (bankrupt*|insolven*)
      by: [us, unstated]
    preferred:
      months: at least 24
    fallbacks:
      - months: at least 12
    reason:
      en: A claim could be barred before we know that we have it.
      zh: 我方可能尚未发现问题，索赔权即已丧失。
    note:
      en: The time to bring a claim should allow for late discovery.
      zh: 索赔期限宜适当延长。
    examples:
      fail:
        - <us> may not bring any claim more than six (6) months after it arises.
      pass:
        - <us> may not bring any claim more than three years after it arises.
        - Any action against <us> must be commenced within twelve (12) months.
        - No action may be brought by <them> more than one (1) year after it arises.
        - If <us> does not commence an action against the infringer within ninety days, <them> may do so.
        - <us> may terminate if an insolvency proceeding is filed and not dismissed within sixty days.

  one-way-costs:
    title:
      en: Only we pay the legal costs
      zh: 维权费用只由我方承担
    provision: dispute-resolution
    protects: either side
    severity: medium
    about:
      says:
        - (pay|reimburse|bear) … (attorney*|legal (fees|costs)|costs of (collection|enforcement|the arbitration)|collection costs)
        - (鉴定费|检测费|律师费|诉讼费)~由<us>~承担
        - 由<us>承担~(鉴定|检测)费
        - shall pay the arbitrator's (fees|costs)
      by: us
      unless:
        - (prevailing|indemn*|its own|unsuccessful)
        - (败诉|责任方|过错|不合格|违约)
      not with:
        - 承担(相应|)(检测|检验)费用
    preferred: mutual
    reason:
      en: We would pay their costs even where we are in the right.
      zh: 不论结果如何，费用都由我方承担。
    note:
      en: Costs should follow the outcome.
      zh: 相关费用应由责任方承担。
    wording:
      add:
        en: Notwithstanding the foregoing, those costs are payable only by the party that does not prevail.
        zh: 但经认定并非<us>责任的，该费用由<them>承担。
    examples:
      fail:
        - <us> shall pay all of <them>'s attorneys' fees in any dispute.
        - 检测费用由<us>承担。
      pass:
        - The prevailing party may recover its attorneys' fees.
        - 检测机构由<them>指定，由<us>承担检测费用。

  their-forum:
    title:
      en: Disputes go to their home court
      zh: 争议由对方所在地管辖
    provision: dispute-resolution
    protects: either side
    severity: medium
    about:
      says:
        - <them>(所在地|住所地|注册地)~(法院|仲裁)
        - (courts|arbitration|venue) … <them>'s (principal place of business|home jurisdiction|headquarters|registered office)
        - (arbitrator|forum|court) ~ (chosen|selected|appointed) by <them>
        - (courts|court|venue|arbitration|arbitrat*) … <home>
        - <home>~(法院|仲裁)
        - governed by … <home>
    preferred: absent
    fallbacks:
      - name:
          en: the defendant's home court
          zh: 被告住所地
        wording:
          change:
            '[<them>(所在地|住所地|注册地)]~法院': 被告住所地
            <them>'s (principal place of business|home jurisdiction|headquarters|registered office): the defendant's principal place of business
    reason:
      en: Suing or defending there costs us more, and favours them.
      zh: 异地诉讼成本高，且对方占有主场便利。
    note:
      en: We propose a forum that treats both parties alike.
      zh: 建议采用对双方对等的管辖约定。
    basis: cn-civil-procedure-law 35
    examples:
      fail:
        - 协商不成的，向<them>所在地人民法院起诉。
        - Disputes shall be heard by the courts at <them>'s principal place of business.
      pass:
        - 协商不成的，向<us>所在地人民法院起诉。
    wording:
      change:
        '[<them>(所在地|住所地|注册地)]~法院': 原告住所地
        <them>'s (principal place of business|home jurisdiction|headquarters|registered office): the claimant's principal place of business
        (chosen|selected|appointed) by [<them>]: agreement between the parties
    not if:
      - (租赁|出租|承租|租用)~(房屋|厂房|商铺|场地)
      - (房屋|厂房|商铺)~(出租|租赁)
      - (工程施工|施工合同)

  their-signing-place:
    title:
      en: Disputes go to the place of signing, which is their home
      zh: 争议由签订地管辖，而签订地在对方所在地
    provision: dispute-resolution
    protects: either side
    severity: medium
    only if:
      - (签订|签约|签署)地~(法院|仲裁)
    about:
      says:
        - 签订地(点|)为~(<home>|<them>(所在地|住所地))
    preferred: absent
    reason:
      en: The contract sends disputes to the place of signing and names their home as that place, so we would have to go there.
      zh: 合同约定由签订地管辖，写明的签订地又在对方所在地，我方须到对方当地解决争议。
    note:
      en: We propose the courts where the claimant is based, or a neutral place of signing.
      zh: 建议改由原告住所地管辖，或另选中立的签订地。
    examples:
      fail:
        - 争议提交合同签订地人民法院解决。本合同签订地为<them>所在地。
      pass:
        - 争议提交被告住所地人民法院解决。本合同签订地为<them>所在地。

  dispute-clause:
    title:
      en: No forum for disputes
      zh: 没有约定争议解决方式
    provision: dispute-resolution
    protects: either side
    severity: medium
    law: China
    types: [sale, service, lease, loan, licence, nda, other]
    preferred:
      mentions:
        - (法院|仲裁|诉讼|起诉)
        - (争议|纠纷)~解决(办法|方式|方法)
        - 解决~(争议|纠纷)的(方式|办法)
    reason:
      en: We would usually have to sue where they are.
      zh: 未约定管辖的，我方通常须到对方住所地起诉。
    note:
      en: We propose to say where disputes are decided.
      zh: 建议补充争议解决条款。
    basis: cn-civil-procedure-law 35
    covered by: essential-missing.disputes
    wording:
      heading:
        en: Disputes
        zh: 争议解决
      add:
        zh: 因<contract>发生的争议，由双方协商解决；协商不成的，任何一方可向合同履行地有管辖权的人民法院起诉。
    examples:
      fail:
        - 发生争议的，由双方协商解决。
      pass:
        - 协商不成的，向人民法院起诉。
    not if:
      - (争议|纠纷)…(种方式|下列方式|以下方式)
      - 争议~解决(办法|方式|方法)

  unnamed-forum:
    title:
      en: The clause names no court
      zh: 争议条款未选定管辖法院
    provision: dispute-resolution
    protects: either side
    severity: low
    law: China
    types: [sale, service, licence, loan, other]
    about:
      says:
        - (向|由|提请|提交)(有管辖权的|当地|有关|)(人民|)法院~(起诉|诉讼|解决|裁决|判决|处理)
      unless:
        - (仲裁|所在地|住所地|签订地|履行地)
    preferred: absent
    reason:
      en: It adds nothing to the law, under which we would usually have to sue where they are.
      zh: 该约定没有选定法院，我方通常仍须到对方住所地起诉。
    note:
      en: We propose a forum that treats both parties alike.
      zh: 建议明确管辖法院。
    basis: cn-civil-procedure-law 35
    covered by: prc-arbitrate-or-litigate
    wording:
      change:
        (向|由|提请|提交)[(有管辖权的|当地|有关|)(人民|)法院]: 原告住所地人民法院
    examples:
      fail:
        - 协商不成的，可向人民法院起诉。
      pass:
        - 协商不成的，向<us>所在地人民法院起诉。
    not if:
      - (工程施工|施工合同)

  forum-abroad:
    title:
      en: Disputes go abroad
      zh: 争议须到境外解决
    provision: dispute-resolution
    protects: either side
    severity: medium
    law: China
    about:
      says:
        - (仲裁|诉讼)~(在|于)~(被告|被诉)(方|人|)~(国|所在地)
        - (斯德哥尔摩|伦敦|瑞士|瑞典|新加坡|纽约|巴黎|东京|莫斯科|苏黎世|第三国|国际仲裁机构)…仲裁
        - 仲裁…(斯德哥尔摩|伦敦|瑞士|瑞典|纽约|巴黎|东京|莫斯科|苏黎世|第三国)
        - 由国际仲裁机构
    preferred: absent
    reason:
      en: Arbitrating abroad is slow and dear, and may cost more than the claim is worth.
      zh: 境外仲裁费用高、周期长，中小额争议事实上难以主张。
    note:
      en: We propose a named institution that is convenient for both.
      zh: 建议选定一家对双方都便利的仲裁机构，并写明仲裁地。
    examples:
      fail:
        - 仲裁在被告所在国进行。
      pass:
        - 争议提交北京仲裁委员会仲裁。

  one-way-forum:
    title:
      en: The choice of forum binds only us
      zh: 管辖约定只约束我方
    provision: dispute-resolution
    protects: either side
    severity: medium
    about:
      mentions:
        - <them> may ~ (sue|bring|commence|take) … (any (other |)(court|jurisdiction|forum))
        - proceedings by <them> may be brought in any
        - (decided|determined|resolved) (finally |)by <them>'s
        - <them>有权选择~(法院|仲裁)
      unless:
        - (injuncti*|equitable|enforce ~ (judg*|award))
    preferred: absent
    reason:
      en: We must go to their forum, while they can choose where to come after us.
      zh: 我方只能在约定地点起诉，对方却可任意选择。
    note:
      en: The same forum should bind both parties.
      zh: 管辖约定应对双方同等适用。
    wording:
      add:
        en: <us> has the same right.
        zh: <us>享有同等的选择权。
    examples:
      fail:
        - <them> may bring proceedings in any other court.
        - <them>有权选择其他法院起诉。
      pass:
        - <them> may bring a claim for an injunction in any court.

  waived-court:
    title:
      en: We give up the courts, with no urgent relief
      zh: 争议只能仲裁，且未保留紧急救济
    provision: dispute-resolution
    protects: either side
    severity: low
    about:
      says:
        - (resolved|settled|determined|decided|submitted) … (binding |final |)arbitration
      not with:
        - (arbitration in equity|no dispute)
    preferred:
      mentions:
        - (injuncti*|equitable relief|interim relief|provisional|conservatory)
    reason:
      en: An arbitrator cannot act within days, and an award can hardly be appealed. Check that the seat suits us.
      zh: 仲裁难以提供紧急救济，且一裁终局；须确认仲裁地对我方是否便利。
    note:
      en: Either party should be able to seek urgent relief from a court.
      zh: 建议保留向法院申请临时措施的权利。
    wording:
      add:
        en: Nothing in <contract> prevents either party from seeking urgent injunctive relief from a competent court.
    examples:
      fail:
        - Any dispute shall be resolved by binding arbitration.
      pass:
        - Disputes shall be resolved by arbitration, but either party may seek injunctive relief.

  governing-law:
    title:
      en: No governing law
      zh: 涉外合同没有约定准据法
    provision: governing-law
    protects: both sides
    severity: medium
    only if:
      - (agreement|contract)
      - (美元|信用证|进口|出口|提单|外汇|国际|境外|中英文)
    types: [sale, service, licence, loan, other]
    preferred:
      mentions:
        - (governed|governs|govern|construed|interpreted|subject to) … (law|laws)
        - (governing|applicable) law
        - (law|laws) … (govern*|appl*)
        - (适用|依照|依据|按照|受)~(法律|公约)
        - 准据法
        - 法律~(管辖|解释)
    reason:
      en: Which law applies would itself be the first thing fought over.
      zh: 未约定准据法的，适用哪国法律须由冲突规范确定，结果难以预料。
    note:
      en: We propose to state the governing law.
      zh: 建议明确本合同的准据法。
    wording:
      heading:
        en: Governing Law
        zh: 法律适用
      add:
        zh: <contract>适用中华人民共和国法律。
      unless:
        - (工程施工|建设工程|设计费)
    examples:
      fail:
        - The parties make this agreement.
        - 买方应开立信用证。
      pass:
        - This Agreement is governed by English law.
        - 买方应开立信用证。本合同适用中华人民共和国法律。

  foreign-text-prevails:
    title:
      en: The foreign text prevails over the Chinese
      zh: 以外文文本为准
    provision: entire-agreement
    protects: either side
    severity: low
    law: China
    about:
      says:
        - 以(英|日|德|法|俄)(文|语)~为准
    preferred: absent
    reason:
      en: The text that we negotiate and read is not the one that would be enforced.
      zh: 我方据以谈判和履行的中文本没有优先效力，须逐条核对外文本。
    note:
      en: We propose that the Chinese text prevail.
      zh: 建议约定以中文文本为准。
    wording:
      change:
        以[(英|日|德|法|俄)(文|语)]~为准: 中文
    examples:
      fail:
        - 两种文本不一致的，以英文本为准。
      pass:
        - 两种文本不一致的，以中文本为准。

  address-for-service:
    title:
      en: No agreed address for service
      zh: 没有约定送达地址
    provision: notices
    protects: both sides
    severity: low
    law: China
    preferred:
      mentions:
        - (送达地址|视为~送达|地址…送达|送达…地址|视为~收(到|妥|悉))
    reason:
      en: Demands, notices of termination and court papers can be dodged, which delays everything that depends on them.
      zh: 没有送达地址确认条款，催告、解除通知和诉讼文书都可能因对方拒收或失联而无法送达。
    note:
      en: We propose to confirm the addresses for notices.
      zh: 建议补充送达地址确认条款，便于双方联络。
    wording:
      heading:
        en: Notices
        zh: 送达
      add:
        zh: 双方在<contract>中载明的地址（未载明的，为其注册地址或户籍地址）为通知及诉讼、仲裁文书的送达地址；变更地址应提前书面通知对方，否则按原地址寄出的文件，自被签收或退回之日视为送达。
    examples:
      fail:
        - 本合同一式两份。
      pass:
        - 本合同所列地址为双方的送达地址。

  served-when-sent:
    title:
      en: Notice counts from when it is sent
      zh: 通知一经发出即视为送达
    provision: notices
    protects: either side
    severity: low
    about:
      says:
        - (一经(发出|寄出|投邮)|(发出|寄出|投邮)(之日|之时|时|后|))(即|)(视为|视作|作为)~(送达|收到|收悉)
    preferred: absent
    reason:
      en: A deadline could start, and run out, before we have seen the notice.
      zh: 我方尚未收到通知，相关期限即已起算。
    note:
      en: Notice should take effect on delivery.
      zh: 通知宜以实际到达或合理的在途期间届满为准。
    basis: cn-civil-code 137
    wording:
      add:
        zh: 但以邮寄方式发出的，以签收之日或寄出后第五日中的较早者为送达日。
    examples:
      fail:
        - 通知一经寄出即视为送达。
      pass:
        - 通知自签收之日视为送达。

  prevailing-language:
    title:
      en: Neither language prevails
      zh: 两种文本同等有效，未定以何者为准
    provision: entire-agreement
    protects: both sides
    severity: low
    law: China
    covered by: translation-mismatch.equal
    about:
      mentions:
        - (中英|中、英|中文和~文|中文及~文|两种文字|两种文本|中日|英文和中文)…(同等|同样)~(效力|有效)
    preferred:
      mentions:
        - (文|文本|本)为准
    reason:
      en: Where the two texts differ, each side will rely on its own.
      zh: 两种文本出现歧义时，双方将各执一词。
    note:
      en: We propose to say which text prevails.
      zh: 建议约定文本不一致时以中文本为准。
    basis: cn-civil-code 466
    wording:
      add:
        zh: 两种文本不一致的，以中文文本为准。
    examples:
      fail:
        - 本合同以中英文书就，两种文本具有同等效力。
      pass:
        - 本合同中英文本具有同等效力，不一致的以中文本为准。

  customs-duties:
    title:
      en: Nobody is to pay the duties
      zh: 进出口税费的分担没有约定
    provision: invoice-and-tax
    protects:
      - buyer
      - seller
    severity: low
    law: China
    only if: (信用证|装运港|目的港|装运口岸|目的口岸)
    preferred:
      mentions: (关税|税费|税款|捐税|税收|税金)
    reason:
      en: Duties, licences and clearance are left to a trade term that may not settle them.
      zh: 关税、许可证和清关费用由谁承担并不明确，政策变化时容易发生争议。
    note:
      en: Each side should bear the taxes of its own country.
      zh: 建议明确各自承担本国境内的税费。
    wording:
      heading:
        zh: 税费
      add:
        zh: 除所用贸易术语另有规定外，出口国征收的税费由卖方承担，进口国征收的税费由买方承担。
    examples:
      fail: 货物在装运港交付。
      pass: 货物在装运港交付，关税由买方承担。

  trade-term-version:
    title:
      en: The trade term names no edition of Incoterms
      zh: 贸易术语没有注明适用的版本
    provision:
      - title-and-risk
      - delivery
      - price
    protects:
      - buyer
      - seller
    severity: low
    law: China
    only if:
      - (fob|cif|cfr|c&f)(价|条|术语|交货)
      - (价格|条件|按|为)(:|)(fob|cif|cfr|c&f)
    preferred:
      mentions: (解释通则|贸易术语~(20|19)|术语通则|按incoterms)
    reason:
      en: Editions and national usages differ on where risk and costs pass.
      zh: 不同版本和各国惯例对风险、费用的划分并不一致。
    note:
      en: The edition of Incoterms should be stated.
      zh: 建议注明贸易术语适用的解释规则及版本。
    wording:
      heading:
        zh: 贸易术语
      add:
        zh: <contract>使用的贸易术语，按国际商会《国际贸易术语解释通则2020》解释。
      unless: incoterms
    examples:
      fail: 价格条件为CIF上海。
      pass: 价格条件为CIF上海，按《国际贸易术语解释通则》解释。

  effect-awaits-notary:
    title:
      en: It takes effect only when notarised or certified
      zh: 合同须经公证或鉴证才生效
    provision: effective-date
    protects: either side
    severity: medium
    law: China
    about:
      says: (公证|鉴证|签证)(机关~|处~|)(后|之日起|之后)~生效
      not with: (自愿|如需|如经|可以)
    preferred: absent
    reason:
      en: The law asks for neither. Until it is done, either side can walk away from what has been performed.
      zh: 法律并不要求公证或鉴证，合同鉴证制度也已取消；手续未办而先行履行的，合同是否生效会有争议。
    note:
      en: The contract should take effect on signature.
      zh: 建议约定合同自双方签字或盖章之日起生效。
    basis: cn-civil-code 502
    examples:
      fail: 本合同经公证后生效。
      pass: 本合同自双方盖章之日起生效。

  obsolete-forum:
    title:
      en: Disputes go to a body that no longer decides them
      zh: 约定的争议解决机构已不存在或无权裁决
    provision: dispute-resolution
    protects: either side
    severity: medium
    law: China
    about:
      says:
        - (合同管理机关|合同管理部门|工商行政管理|工商局|主管部门|主管机关)~(仲裁|裁决|裁定)
        - (经济|技术)合同仲裁(委员会|机关|机构)
      not with: (劳动|质量|作证|调解解决)
    preferred: absent
    reason:
      en: Administrative contract arbitration was abolished, so this is no valid choice of forum.
      zh: 工商部门、合同管理机关的经济合同仲裁早已取消，主管部门也无权裁决，该约定不构成有效的仲裁协议。
    note:
      en: A court or an existing arbitration commission should be named.
      zh: 建议改为向有管辖权的人民法院起诉，或写明现有仲裁委员会的全称。
    covered by: prc-arbitrate-or-litigate
    examples:
      fail: 协商不成的，向合同管理机关申请仲裁。
      pass: 协商不成的，提交北京仲裁委员会仲裁。

  breach-by-reference:
    title:
      en: Liability for breach is left to unnamed rules
      zh: 违约责任只笼统援引有关规定
    provision: liquidated-damages
    protects: either side
    severity: medium
    law: China
    not if: (违约金|罚金)~(<percent>|<amount>)
    about:
      says:
        - 违约(责任|的|者|时|)(,|:|)(均|应|将|)(按|按照|依照|依据)~(有关规定|有关条款|合同法|条例|法律规定)
    preferred: absent
    reason:
      en: The law fixes no penalty, so we would have to prove every loss.
      zh: 现行法律没有法定违约金，只写按有关规定处理的，守约方须逐项证明损失。
    note:
      en: The main breaches need agreed consequences.
      zh: 建议就主要违约情形约定违约金或损失的计算方法。
    basis: cn-civil-code 585
    examples:
      fail: 一方违约的，按有关规定处理。
      pass: 一方违约的，应支付违约金一万元。

  contracted-debts:
    title:
      en: Debts before and during the contracting period are not divided
      zh: 承包前后的债权债务没有划分
    provision:
      - indemnity
      - scope
    protects: either side
    severity: medium
    law: China
    only if: (企业|厂|公司|商店)~承包经营
    preferred:
      mentions: (债务|债权)
    reason:
      en: Either side could be pursued for the other's debts.
      zh: 企业对外仍是同一主体，未作划分的，双方都可能替对方经营期间的债务买单。
    note:
      en: Each side should bear the debts of its own period.
      zh: 建议以交接日为界划分债权债务。
    wording:
      heading:
        zh: 债权债务
      add:
        zh: 双方应在交接时清点资产和债权债务；交接前形成的债务由发包方负责，承包期内因经营形成的债务由承包方负责。
    examples:
      fail: <them>对该企业实行承包经营。
      pass: <them>对该企业实行承包经营，原有债务另行清理。

  contracted-assets-at-end:
    title:
      en: Nothing says who keeps what when the contracting period ends
      zh: 承包期满后的资产交接和投入补偿没有约定
    provision:
      - post-termination-services
      - surrender
    protects: either side
    severity: medium
    law: China
    types: [other, service]
    only if:
      - (承包经营(合同|期|责任|权|协议)|<party>~承包经营|承包期|承包金|承包费)
    not if: (竣工|施工)
    preferred:
      mentions: (期满|届满|终止|到期)…(补偿|作价|折价|交还|移交|交回|归还|归<party>|审计|验收)
    reason:
      en: The state of what is handed back, and payment for improvements, are left to argument.
      zh: 交还时的状态标准、新增资产的归属及补偿不明，期满时最易发生纠纷。
    note:
      en: Handing back and improvements should be provided for.
      zh: 建议明确期满交还的标准，以及新增投入的归属和补偿办法。
    examples:
      fail: 承包期为五年。
      pass: 承包期满，新增设施折价移交。

  personal-guarantee:
    title:
      en: Our owners must guarantee the contract personally
      zh: 我方股东须提供个人担保
    provision: security
    protects:
      - payer
      - payee
      - tenant
    severity: high
    about:
      says:
        - personally guarant*
        - (provide|execute|deliver|sign|furnish) ~ personal guarant*
      not with:
        - <them>'s (owner*|principal*|director*|shareholder*)
        - guarant* … (to|in favo* of) <us>
    preferred: absent
    reason:
      en: It puts private assets behind a company debt, usually without limit.
      zh: 个人财产将为公司债务承担责任，且通常没有上限。
    note:
      en: We contract as a company, and can discuss other security.
      zh: 我方以公司名义签约，可另行商议其他担保方式。
    examples:
      fail: <us>'s owner shall personally guarantee its obligations.
      pass:
        - No personal guarantee is required.
        - The owners shall sign a personal guarantee in favour of <us>.

  flow-down:
    title:
      en: We are bound by a contract that we have not seen
      zh: 我方须受未附的上游合同约束
    provision: entire-agreement
    protects: payee
    severity: medium
    about:
      says:
        - (bound by|bound to|assume*) … (prime|main|head) contract
        - (prime|main|head) contract ~ incorporated
      unless: (attached|exhibit|schedule|has (received|reviewed))
    preferred: absent
    reason:
      en: Its penalties, dates and indemnities become ours, whatever they are.
      zh: 上游合同的违约金、工期和赔偿义务将一并适用于我方。
    note:
      en: We can accept only those terms that we have seen and that concern our work.
      zh: 我方只能接受已经审阅且与我方工作相关的条款。
    wording:
      add:
        en: Those terms bind <us> only so far as they concern its own work and were given to it in writing before signature.
    examples:
      fail: <us> shall be bound by all terms of the prime contract.
      pass: <us> shall be bound by the prime contract terms attached as Exhibit A.

  lien-waived:
    title:
      en: We give up our lien before we are paid
      zh: 我方在收款前即放弃留置权
    provision:
      - security
      - payment
    protects: payee
    severity: medium
    about:
      says: waives ~ (lien|liens)
      by: us
      not with: ((upon|on|after) ~ payment|to the extent|conditional*)
    preferred: absent
    reason:
      en: A lien is often the only security for what we are owed.
      zh: 留置权往往是我方收款的唯一保障。
    note:
      en: We will release lien rights as we are paid.
      zh: 我方可在收到相应款项后放弃留置权。
    wording:
      add:
        en: That waiver takes effect only to the extent that <us> has been paid.
    examples:
      fail: <us> waives all lien rights.
      pass: Upon payment, <us> waives all lien rights.

  their-publicity:
    title:
      en: They may use our name without asking
      zh: 对方可用我方名称做宣传
    provision: publicity
    protects:
      - customer
      - licensee
    severity: low
    about:
      says:
        - may ~ (use|display|include) <us>'s (name|logo*) … (marketing|publicity|promot*|website|customer list*)
        - may ~ identify <us> ~ as a (customer|client|user)
        - (有权|可)~(宣传|推广|案例|官网)~使用<us>~(名称|商标|标识)
        - (有权|可)~<us>~(名称|商标|标识)~(宣传|推广|案例)
      by: them
      unless:
        - (consent|approv*|opt out|permission)
        - (同意|许可|授权)
    preferred: absent
    reason:
      en: We would seem to endorse them, and could not keep the relationship private.
      zh: 对方可借我方名义招揽业务，我方无法控制使用的场合和方式。
    note:
      en: Use of our name should need our consent.
      zh: 使用我方名称或标识，请事先征得我方同意。
    wording:
      change:
        <them> [may] ~ (use|display|include|identify): may, with <us>'s prior written consent,
        <them>[(有权|可)]~(宣传|推广|案例|官网|名称|商标|标识): 经<us>事先书面同意，可以
    examples:
      fail:
        - <them> may use <us>'s name and logo in its marketing.
        - <them>可以在官网使用<us>的标识。
      pass: <them> may use <us>'s name and logo in marketing with its consent.

  their-discretion:
    title:
      en: They decide this alone
      zh: 此事由对方单方决定
    provision: [amendment, scope]
    protects: either side
    severity: medium
    about:
      mentions:
        - <them> … (its|their) (sole|absolute|own|exclusive|complete|unfettered|reasonable|good-faith|) ~ (discretion|judgment|judgement)
        - <them> … (in|at) its ~ (option|opinion)
        - (as|that|which|if) <them> (considers|deems|sees|thinks|finds|concludes|allocates)
        - <them> … (as|that|which|if) it (considers|deems|sees|thinks|finds|determines|elects|concludes|allocates)
        - (as|which) <them> (determines|elects)
        - if <them> determines that
        - (as|set|established|determined|specified|designated|approved) by <them> from time to time
        - <them> (will|shall|may) (determine|make the (final |)decision)
        - <them> (will|shall|may) (set|establish) ~ (price*|fee*|rate*|quota*|target*|criteria|standard*|schedule*|amount*|budget*|level*|limit*|terms|polic*|rules)
        - (only (when|if)|subject to) <them>('s|) (elects|approves|confirms|approval|consent)
        - <them>~(有权|可)~(自行|单方|随时|视情况|酌情|根据需要|根据~情况)~(决定|确定|调整|认定|处理|处置|处罚|变更)
        - 由<them>(单方|自行|另行|)(决定|确定|核定|认定|评定)
        - 以<them>(的|)(通知|安排|要求|指令|决定)为准
        - 须经<them>…(审核|审批|批准)~方
      not with:
        - (unreasonably|repair or replace|repair, replace|procure the right|its own (cost|expense)|means|settle*|arbitrat*|court)
        - (协商|同意|法律|法规|国家)
        - (waived|resell|resale)
        - (committee|<us> (and|or) <them> (shall|may)|<them> (and|or) <us> (shall|may))
        - <us>( may| shall|)(,|) (in|at) its ~ (discretion|option|judgment)
        - acting reasonably
        - (non-infringing|agreed( to|)( in advance|) by <us>)
        - (inconsistent with|contrary to) ~ (law|laws)
        - (option|discretion)(,|) (may |)request
        - (person|persons|representative*|account|address) ~ designated by
        - refer ~ dispute
      by: [them, unstated]
    preferred: absent
    catch all: true
    reason:
      en: Nothing says on what grounds, or by when, so it can always be decided against us.
      zh: 没有标准、期限和异议渠道，对方可以随时作出对我方不利的决定。
    note:
      en: We would like this to be agreed between us, or decided on stated and reasonable grounds.
      zh: 此事建议由双方协商确定，或写明客观的标准。
    examples:
      fail:
        - <them> may allocate the costs as it considers appropriate.
        - 补贴标准由<them>决定。
      pass:
        - The costs are shared equally.
        - 补贴标准由双方协商确定。
        - If <them> elects to bundle the goods, the discount is shared pro rata.
        - <us> and <them> shall establish a working group.
        - The board may adjust the plan as it deems fit.
        - <them> shall assign the contracts if asked by <us> in its discretion.
        - <them> shall tell its counsel the facts on which it will base its opinion.
        - <them> may, at its option, request a printed copy.
        - Withdrawals are made by persons designated by <them> from time to time.

  their-free-hand:
    title:
      en: They may do this without asking us
      zh: 对方可不经我方同意自行其是
    provision: [amendment, scope]
    protects: either side
    severity: medium
    about:
      mentions:
        - <them>…(有权|可)…(无须|无需|不必|不须|不用|不经|勿须)(事先|另行|再|)(征得|取得|通知|征求|经|支付|付费|补偿)
        - <us>(不得|无权)(拒绝|异议|干涉|以任何理由)
        - <us>(应|须|必须)无条件
        - <them>…(有权|可)通知<us>(推迟|暂停|延期|取消)
        - <them>…(暂停|中止|取消|缩减|调整)…<us>不得(要求|主张|提出)~(补偿|赔偿|索赔)
      not with:
        - (<us>~(违约|违反|逾期|未按|不合格|不符合)|不可抗|法律|法规)
    preferred: absent
    catch all: true
    reason:
      en: We would have to go along with it, and bear the cost, with no say and no limit.
      zh: 我方只能被动接受并承担后果，没有限度，也没有补偿。
    note:
      en: This should need our agreement, or come with notice and compensation.
      zh: 此事宜经我方同意，或提前通知并补偿相应损失。
    examples:
      fail:
        - <them>可将设备调往其他工程，无须另行通知<us>。
        - <them>可缩减工作量，<us>不得主张任何补偿。
      pass:
        - <them>经<us>同意可将设备调往其他工程。

  remedy-waived:
    title:
      en: We give up a remedy for their default
      zh: 我方放弃对方违约时的救济
    provision: [liquidated-damages, termination]
    protects: either side
    severity: high
    about:
      mentions:
        - (<them>|第三方)…(迟延|延误|逾期|违约|未付)…(不计(利息|违约金)|不构成违约|不视为违约|不得~(顺延|停|中止|解除|索赔|主张|要求))
        - <us>…不得以~(为由|此)~(顺延|停|中止|拒付|拒绝|索赔|要求)
        - <us>不得因~(拖欠|欠付|逾期|迟延|未付|争议)~(停止|中止|暂停|停工|拒绝)
      not with:
        - (不可抗|<us>~原因|<us>(违约|未|逾期))
    preferred: absent
    catch all: true
    reason:
      en: They could default at no cost, while we stay bound to perform on time.
      zh: 对方违约没有代价，我方却仍须按期履行。
    note:
      en: We need to keep our ordinary remedies for a default.
      zh: 贵方违约时，我方应保留法定的救济权利。
    examples:
      fail:
        - <them>迟延付款的，<us>同意不计利息，且不得停机。
        - <us>不得因<them>逾期付款而停工。
      pass:
        - <them>迟延付款的，应支付利息。

  their-renewal:
    title:
      en: They alone may extend, at the old price
      zh: 对方可单方按原价续约
    provision: renewal-term
    protects: [payee, landlord]
    severity: medium
    about:
      says:
        - <them>(通知|要求|提出|有权|可)~(续约|续租|延长|续签)…(原价|原租金|不得拒绝|价格不变)
        - <them> may ~ (renew|extend) … (same|existing|then-current) (price*|rates|terms)
    preferred: absent
    reason:
      en: We would be held to today's price for as long as it suits them.
      zh: 是否续约由对方决定，我方却被锁定在原价格上。
    note:
      en: A renewal should need both parties' agreement.
      zh: 续约及续约价格应由双方协商确定。
    wording:
      add:
        en: Notwithstanding the foregoing, no renewal takes effect without <us>'s written agreement.
        zh: 但续约须经<us>书面同意，价格另行协商。
    examples:
      fail:
        - <them>通知续约的，本协议按原价格延续一年。
        - <them> may renew this Agreement on the same terms.
      pass:
        - 续约由双方协商。

  pay-on-results:
    title:
      en: We are paid nothing if a target is missed
      zh: 未达指标即不付费
    provision: [payment, price]
    protects: payee
    severity: high
    about:
      says:
        - (未达到|未完成|达不到|未达标|考核不合格|考核不达标)…(不支付|不予支付|拒付|无需支付|全额退还|退还全部)~(费|款|报酬)
    preferred: absent
    reason:
      en: We would work for nothing because of a result that we do not control.
      zh: 结果并非我方所能控制，未达标却丧失全部报酬。
    note:
      en: A shortfall should reduce the fee in proportion.
      zh: 未达标的，宜按比例核减费用。
    wording:
      add:
        zh: 但<us>已按约定完成工作的，费用按指标的实际完成比例结算。
      needs:
        - (服务|推广|工作|佣金|报酬|咨询)
    examples:
      fail:
        - 销售额未达到指标的，<them>不支付当季服务费。
      pass:
        - 未达到指标的，按比例核减服务费。

  soft-promise:
    title:
      en: They only promise to try
      zh: 对方只承诺尽力
    provision: [scope, warranty, service-levels]
    protects: [payer, partner]
    severity: medium
    about:
      mentions:
        - <them> (aims|intends|hopes|will aim|will endeavo*|shall endeavo*|will attempt|will try|will strive)
        - <them> ~ shall use (commercially |)reasonable (efforts|endeavours) to (meet|provide|deliver|maintain|keep|make|respond|correct|notify|protect|fill)
        - (objectives|targets|goals) (only|and not)
        - (where|to the extent|as|if) (it is |reasonably |commercially |)(practicable|feasible|resources permit)
        - <them>(将|应|)(尽力|尽量|争取|力争|尽可能)
        - shall use (commercially |)reasonable efforts to (correct|meet|resolve|fill|deliver)
      not with:
        - (minimi*|overcome)
        - (尽力|尽量|尽可能)(予以|给予|)(配合|协助|减少|减轻|避免|防止)
        - (force majeure|mitigat*|resume*|<both>)
        - (不可抗|损失|影响)
        - there (is|are) no
        - (if|that|which|when|where|event) <them> intends
        - (soon|promptly|quickly|early|nearly|far in advance) as ~ (practicable|feasible)
      by: [them, unstated]
    preferred: absent
    catch all: true
    reason:
      en: If they try and fail, there is no breach and we have no remedy.
      zh: 对方尽力而未做到的，不构成违约，我方没有救济。
    note:
      en: We need a firm commitment here, with a time or a standard.
      zh: 此处建议作出确定的承诺，并写明期限或标准。
    examples:
      fail:
        - <them> aims to respond within a day.
        - <them>应尽量按时送达。
      pass:
        - <us>要求改期的，<them>应尽量配合。
        - 发生事故时，<them>应尽力防止事态扩大。
        - <them> shall respond within a day.
        - If <them> intends to issue shares, it shall tell <us>.
        - <them> shall file the form as soon as practicable.

  their-disclaimer:
    title:
      en: They take no responsibility for this
      zh: 对方对此不承担义务
    provision: [cap-on-liability, scope]
    protects: either side
    severity: medium
    about:
      mentions:
        - <them> (has|have|shall have|is under|assumes|undertakes) no (obligation|duty|responsibility|commitment)
        - <them> (is|shall|will) not (be |)(obligated|obliged|required|responsible|answerable)
        - <them> (need not|does not (guarantee|warrant|promise|commit))
        - <them>'s (entire|sole|only) (obligation|responsibility|liability)
        - nothing in this agreement (restricts|prevents|limits|precludes|prohibits) <them> from
        - <them> may, but need not
        - <them>~(不负责|不保证|没有义务|无义务|不予(赔偿|补偿|受理|承担))
      not with:
        - (force majeure|(beyond|outside) ~ control|misuse|unauthori*|combination|modif*|<us>'s (failure|breach)|error-free|uninterrupted)
        - (不可抗|<us>~(原因|过错|违))
        - (outside the scope|change order)
        - (tax|taxes)
        - ((its|their) affiliate*|if <us> (does not|fails to))
        - ((after|following) ~ (termination|expiry|expiration)|(is|sooner) terminated|<them> terminates)
        - (not required to be|need not ~ be|for approval|(inconsistent with|contrary to|violat*) ~ (law|laws))
        - no obligation … to (other |any |)third parties
    preferred: absent
    catch all: true
    reason:
      en: The risk is left with us, though they are the ones who can control it.
      zh: 对方能够控制的风险被留给了我方。
    note:
      en: We would like to discuss how this risk is shared.
      zh: 此项风险的分担，建议双方再行协商。
    examples:
      fail:
        - <them> has no obligation to provide updates.
        - <them>不保证数据准确。
      pass:
        - <them> shall provide updates.
        - <them> is not responsible for <us>'s payroll taxes.
        - <them> is not obliged to pay fees that fall due after termination.
        - <them> is not required to be registered as a bank.
        - <them> is not obliged to do anything contrary to law.
        - <them> has no obligation to give support to third parties.

  our-burden:
    title:
      en: This cost or loss falls on us alone
      zh: 此项费用或损失全由我方承担
    provision: [scope, indemnity]
    protects: either side
    severity: medium
    about:
      mentions:
        - <us> shall (bear|absorb|be (solely |fully |)(responsible|liable) for) (all|any|the entire|the full) ~ (cost*|expense*|loss*|risk*|fines|liabilit*)
        - at <us>'s sole (cost|expense|risk)
        - <us> (hereby |irrevocably |expressly |)(waives|releases|forfeits)
        - failing which ~ (waived|forfeited|lost)
        - (丢失|被盗|毁损|灭失|事故|损害|损坏)…由<us>(自行|负责|)(承担|赔偿|负责)
        - <us>(应|须|)(承担|负)(一切|全部)(法律|赔偿|经济|)责任
        - (一切|全部|所有|任何)(的|维修及配件|)(费用|损失|责任|风险|后果|经济损失|法律责任)(和~|及~|)(均|都|概|)(应|)由<us>(自行|)(承担|负责|负担)
        - <us>(自愿|同意|)放弃
        - (一切|全部|所有|任何)~(伤害|伤亡|事故|纠纷)(均|都|概)由<us>(自行|)(承担|负责)
      not with:
        - 风险…(交付|交货|验收|验收合格|签收|移交)(给<us>|<us>|)(之|以|)(后|日起|时起)
        - (交付|交货|验收|签收|移交)~(后|起)…风险
        - risk* … (after|from|upon) (delivery|acceptance)
        - (after|from|upon) (delivery|acceptance) … risk*
        - (jury|its own|<us>'s (breach|negligence|failure)|caused by <us>|tax*)
        - (<us>~(原因|过错|过失|违反|违约|不当|擅自|未按|未经)|否则|由此|因此)
        - ((由于|因)<us>|<us>…(违法|违规)|质量问题|此类纠纷)
        - (运到|运抵|交付|交货)…前~风险
        - ((it|<us>) incurs|incurred by (it|<us>))
        - (negligence|fault|wrongdoing|misconduct) of <us>
        - <both> ~ waives
        - each party … waives
    preferred: absent
    catch all: true
    reason:
      en: It is not tied to any fault of ours, and has no limit.
      zh: 不以我方过错为前提，也没有限额。
    note:
      en: We can bear this where we cause it; otherwise it should be shared.
      zh: 建议按原因和过错分担。
    examples:
      fail:
        - 货物在途毁损的风险由<us>承担。
        - <us> shall bear all costs of the migration.
        - 运输途中的一切损失均由<us>承担。
        - 现场的任何人身伤亡均由<us>负责。
      pass:
        - 设备毁损、灭失的风险，签收前由<them>承担，签收后由<us>承担。
        - 货物交付后，毁损、灭失的风险由<us>承担。
        - <us> shall bear all risk of loss after delivery.
        - Each party shall bear its own costs.
        - 由于<us>疏于检修而发生事故的，由<us>负责赔偿。
        - <us> shall bear all costs that it incurs in the trials.
        - <us> shall be responsible for any loss due to the negligence of <us>.
        - Each party waives, and <us> waives, any claim in tort.

  left-to-agree:
    title:
      en: This is left to be agreed later
      zh: 此事留待日后协商
    provision: [scope, price]
    protects: either side
    severity: low
    about:
      mentions:
        - (to be|shall be|will be) (mutually |subsequently |later |)(agreed|negotiated|determined by mutual agreement)
        - as (mutually|subsequently|later) (agreed|negotiated)
        - as (agreed|negotiated) (by|between|from time to time)
        - shall be ~ as agreed
        - (价格|单价|费用|报酬|租金|价款|比例|标准|补偿|赔偿)~(另行(协商|商定|约定|确定)|另议|再议|另定)
      with:
        - (price*|fee*|royalt*|share|shared|sharing|divided|allocat*|compensation|target*|quota*|minimum*|ownership)
        - (价|费|酬|租金|比例|标准|偿)
      not with:
        - (otherwise|in writing|statement of work|sow|order*|amendment|unless)
        - (未尽|补充协议|变更)
    preferred: absent
    catch all: true
    reason:
      en: An agreement to agree binds nobody, and by then we may have lost our bargaining power.
      zh: 届时协商不成即无约可依，我方也可能已失去谈判筹码。
    note:
      en: We propose to settle this now, or to say what applies if we do not agree.
      zh: 建议现在即予明确，或约定协商不成时的处理办法。
    examples:
      fail:
        - The assets shall be divided as agreed.
        - 超出部分的价格另行协商。
      pass:
        - The assets shall be divided equally.
        - 未尽事宜另行协商。
        - The sale of the Shares closes at a place to be agreed.
        - If <them> does not work as agreed, <us> may withhold the fees.
