# Leases of homes, business premises, vehicles and equipment, and finance leases. The tenant's points come first.
name:
  en: Lease
  zh: 租赁
  pt: Locação
extends: general
switch off: [our-assignment, our-termination-right, their-assignment, termination-at-will, renewal-notice, their-audit, silence-as-consent]
rules:
  early-repossession:
    title:
      en: The landlord may end the lease for its own purposes
      zh: 出租方可因自身需要提前收回
    provision: [termination, termination-for-convenience]
    protects: tenant
    severity: high
    about:
      says:
        - (自用|自住|自主|经营需要|业务需要|发展需要|规划调整|业态调整|经营调整|布局调整|整体改造|升级改造|重新装修|出售|出卖|确需|因故|特殊情况|需要提前|需提前)…(收回|解除|终止)
        - <them>(有权|可以|可)提前<period>~通知~(收回|解除|终止)
        - <them>提前<period>~通知…(即可|有权|可以|可)~(收回|解除|终止)
        - (terminate|end|cancel|recapture) … (redevelop*|demoli*|its own use|own occupation|sell the|sale of the)
        - (redevelop*|demoli*|its own use|own occupation|sells the|sale of the|wishes to sell) … (may|right to|entitled to) ~ (terminate|end|cancel)
        - <them> may (terminate|end) ~ (on|by giving|upon) ~ <period> ~ notice
        - (有权|可以|可)~随时~(解除|终止|收回)
        - may ~ (terminate|end|cancel) ~ (at any time|for any reason|for convenience)
        - <them>(需要|要求|需)(提前|)收回…提前~通知<us>(即可|。)
      unless:
        - (补偿|赔偿)…(装修|搬迁)
        - 不可抗
        - (装修|搬迁)…(补偿|赔偿)
        - <us>~(违约|违反|拖欠|擅自)
        - (unamorti*|moving costs|relocation costs|default|breach|casualty|destroyed)
      by: them
    preferred: absent
    fallbacks:
      - name:
          en: a refund and one month's rent
          zh: 退还预付款项并补偿一个月租金
        wording:
          add:
            en: Notwithstanding the foregoing, in that case <them> shall refund any deposit and unused rent, and pay <us> one month's rent.
            zh: 但<them>非因<us>违约而提前收回的，应退还<deposit>和未到期租金，并补偿<us>一个月的租金。
    reason:
      en: The fixed term binds only us. We could lose the use of it, and what we spent moving in, without being at fault.
      zh: 固定租期只约束我方；对方可在我方没有违约时收回，我方的投入和搬迁损失得不到补偿。
    note:
      en: An early end for the landlord's own reasons should leave the tenant no worse off.
      zh: 因出租方自身原因提前收回的，应补偿承租方因此受到的损失。
    wording:
      add:
        en: Notwithstanding the foregoing, if <them> ends the lease early for its own reasons, it shall refund any deposit and unused rent, and pay <us>'s moving costs and the unamortised cost of its improvements.
        zh: 但<them>非因<us>违约而提前收回的，应退还<deposit>和未到期租金，并赔偿<us>的装修残值、搬迁费用等损失。
    examples:
      fail:
        - <them>因经营需要，有权提前收回房屋。
        - <them> may terminate this Lease if it wishes to redevelop the building.
        - <them>需提前收回房屋的，提前十五日通知<us>即可。
      pass:
        - <them>因自用收回房屋的，应补偿<us>的装修损失。
        - <them> may terminate this Lease on default by <us>.

  price-rise:
    title:
      en: The landlord may raise the rent alone
      zh: 出租方可单方调整租金
    provision: [rent, price, amendment]
    protects: tenant
    severity: high
    about:
      says:
        - (有权|可以|可|保留)…(调整|上调|提高|变更|调高)~(租金|租费|租赁费|物业费|管理费|收费标准)
        - (有权|可以|可)对~(租金|租费|租赁费)~(调整|上调)
        - (租金|物业|管理费)…<them>(有权|可以|可)~(调整|上调)
        - (调整|变更)租金…(通知<us>|<us>~(承认|接受|同意按))
        - (租金|租费)…(随行就市|随市场~调整|由<them>~(确定|调整|决定)|以<them>~(通知|公布)~为准)
        - (may|right to|entitled to) … (increase|raise|adjust|revise|vary|review|reset) ~ (rent|rents|rental*|hire charge*)
        - (rent|rental*) … (determined|set|fixed|specified) by <them>
      by: [them, unstated]
      unless:
        - (协商|<us>(书面|)同意后|经<us>|不超过|不得超过|lpr|贷款市场报价)
        - (not exceed|no more than|not more than|consumer price|cpi|rpi|independent|by agreement)
    preferred: absent
    fallbacks:
      - name:
          en: rises of up to 5% a year
          zh: 每年涨幅不超过5%
        wording:
          add:
            en: Notwithstanding the foregoing, there shall be no more than one increase in any twelve months, of no more than 5%.
            zh: 但每十二个月至多调整一次，且涨幅不超过5%。
    reason:
      en: There is no formula or ceiling, so we cannot know what the lease will cost, and cannot leave if it rises.
      zh: 调价没有公式和上限，我方无法预计租赁成本，涨价后也不能退租。
    note:
      en: A change in what is payable should be agreed by both parties.
      zh: 费用标准的调整应经双方协商一致。
    wording:
      add:
        en: Notwithstanding the foregoing, no increase takes effect unless <us> agrees to it in writing.
        zh: 但调增的，须经<us>书面同意后方可执行。
    examples:
      fail:
        - <them>有权根据市场情况调整租金。
        - <them> may increase the rent on 30 days' notice.
      pass:
        - 经双方协商，<them>可以调整租金。
        - <them> may increase the rent once a year by no more than 3%.

  rent-escalation:
    title:
      en: The rent rises steeply
      zh: 租金递增过快
    provision: [rent, price]
    protects: tenant
    severity: medium
    about:
      unless:
        - (逾期|违约|每(两|二|三|2|3)年|不超过)
        - (hold* over|holdover|late|overdue|every (two|three|five))
      says:
        - 每年…(递增|上浮|上涨|增长|上调)~<percent>
        - 逐年(递增|上浮|上涨)~<percent>
        - 年递增(率|)~<percent>
        - (rent|rental) … (increase*|rise*|escalat*) … by <percent>
      with:
        - (每年|逐年|年递增)
        - (year*|annual*|annum|anniversary)
    preferred:
      percent a year: at most 5
    fallbacks:
      - percent a year: at most 8
    reason:
      en: The rises compound, and would soon take the rent above the market.
      zh: 递增按复利累积，数年后租金将明显高于市场水平。
    note:
      en: We propose a yearly increase that is closer to the market's.
      zh: 建议将租金递增幅度调整至市场通常水平。
    examples:
      fail:
        - 租金每年递增10%。
        - The rent shall increase each year by 12%.
      pass:
        - 租金每年递增3%。
        - The rent shall increase each year by 3%.

  lease-self-help:
    title:
      en: The landlord may lock us out or seize our things
      zh: 出租方可自行断水断电、锁门或扣物
    provision: [termination, suspension, surrender]
    protects: tenant
    severity: high
    about:
      says:
        - (有权|可以|可)…(停水|断水|断电|停电|停止供应|停止供水|停止水|停供|中断水|切断|换锁|更换门锁|封门|锁门|封铺|查封|锁车|锁机|远程锁|拖车|拖回|强行|强制(收|搬|清|腾)|扣押|扣留~(财产|物品|货物)|留置~(财产|物品|货物|设备))
        - (may|right to|entitled to) … (change the locks|lock <us> out|lock out|cut off|shut off|disconnect|distrain|seize|immobili*|remotely disable)
        - (re-enter|repossess|retake|take possession) … (by force|without (any |prior |)(notice|demand|legal process|court order|process of law))
        - (有权|可以|可)(不经~(通知|催告)|无需~(通知|催告)|径行|自行|直接)(收回|取回)
      by: [them, unstated]
      unless:
        - (检修|维修|抢修|司法机关|法院查封|被查封|依法查封)
        - (emergency|repairs)
    preferred: absent
    reason:
      en: Even a disputed claim could stop our business or shut us out overnight, with no court involved.
      zh: 即使对欠费或违约存在争议，对方也可自行采取措施，使我方立即无法使用或经营。
    note:
      en: Such steps should follow written notice and time to put things right.
      zh: 采取此类措施前，应先书面催告并给予合理的补救期。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may do so only by lawful process, and only if the breach continues for 15 days after written notice.
        zh: 但<them>应先书面催告，<us>在十五日内仍未纠正的，方可依法采取上述措施。
    examples:
      fail:
        - <us>欠租的，<them>有权停水停电。
        - If rent is late, <them> may change the locks.
      pass:
        - <them>不得停水停电。
        - <them> may not change the locks.

  no-cure-period:
    title:
      en: The landlord may terminate with no chance to cure
      zh: 出租方解约不给补救期
    provision: termination
    protects: tenant
    severity: medium
    about:
      says:
        - (违反|违约|拖欠|欠付|逾期|未按|未能|不按|迟延|下列|以下|如下)…(有权|可以|可)~(解除|终止|收回)
        - (may|right to|entitled to) … (terminate|forfeit|re-enter) … (immediately|forthwith|without notice|any breach|any default)
        - (breach*|fails to|default*|unpaid) … (may|right to|entitled to) ~ (terminate|forfeit|re-enter)
      by: them
      unless:
        - (催告|催缴|催交|催收|限期|仍未|仍不|拒不|不可抗|<them>(违反|违约|逾期|未按))
        - (cure*|remed*|uncured|after (written |)notice|continues for)
    preferred: absent
    reason:
      en: One late payment or small breach could cost us the lease before we knew of it.
      zh: 一次迟付或轻微违约即可能导致解约，我方没有补救的机会。
    note:
      en: Termination should follow written notice and a chance to put the breach right.
      zh: 解除合同前，应先书面催告并给予合理的补救期。
    basis: cn-civil-code 722
    examples:
      fail:
        - <us>违反本合同任何约定的，<them>有权解除合同。
        - If <us> fails to pay any sum, <them> may terminate this Lease.
      pass:
        - <us>拖欠租金，经催告后十五日内仍未支付的，<them>有权解除合同。
        - If <us> fails to pay within 10 days after written notice, <them> may terminate this Lease.
    wording:
      add:
        en: <them> may terminate for a breach only if it is not remedied within 15 days after written notice.
        zh: <them>因<us>违约而解除<contract>或收回<premises>的，应先书面催告，并给予不少于十五日的补救期。
      heading:
        en: Time to Remedy
        zh: 补救期

  exit-charge:
    title:
      en: Leaving costs us the rest of the rent
      zh: 提前退租须按剩余租期付款
    provision: [termination, liquidated-damages]
    protects: tenant
    severity: high
    about:
      says:
        - (剩余|余下|未履行|未到期|未满)~(租期|租赁期|期间|期限|租金)…(违约金|赔偿)
        - (违约金|支付|付清|赔偿)~(剩余|余下|未履行|未满)~(租期|租赁期|期间|期限)~(租金|租费)
        - (支付|付清|赔偿)(全部|)剩余(全部|)租金
        - (rent|rents|rental*|hire charges) ~ (remainder|rest|balance|remaining|unexpired) ~ (term|period)
        - (all|entire) (remaining|future|unaccrued) (rent|rents|rental*)
      unless:
        - (融资租赁|留购|退还|返还|<them>应(付给|向)<us>)
        - (mitigat*|relet*|re-let*|refund*|abate*)
    preferred: absent
    fallbacks:
      - name:
          en: six months' rent
          zh: 以六个月租金为限
        wording:
          add:
            en: Despite anything else in <contract>, <us> shall owe no more than six months' rent for the period after the lease ends.
            zh: 无论其他条款如何约定，<contract>提前终止的，<us>就剩余租期承担的租金和违约金合计以六个月的租金为限。
    reason:
      en: We would pay for time that we do not use, while the landlord lets it again and is paid twice.
      zh: 我方须为不再使用的期间付款，对方却可另行出租、双重获利。
    note:
      en: The sum should reflect the time that it takes to find another tenant.
      zh: 提前退租的责任宜以重新招租所需的合理期间为限。
    basis: cn-civil-code 585
    examples:
      fail:
        - <us>提前退租的，应支付剩余租期的全部租金。
        - On termination <us> shall pay the rent for the remainder of the term.
      pass:
        - <them>应退还剩余租期的租金。
        - <them> shall refund the rent for the remainder of the term.
    wording:
      add:
        en: Despite anything else in <contract>, <us> shall owe no more than three months' rent for the period after the lease ends.
        zh: 无论其他条款如何约定，<contract>提前终止的，<us>就剩余租期承担的租金和违约金合计以三个月的租金为限。
      heading:
        en: Early Termination
        zh: 提前终止的责任

  lease-title:
    title:
      en: The landlord does not vouch for its right to let
      zh: 出租方未保证有权出租且无权利负担
    provision: [title-and-risk, warranty]
    protects: tenant
    severity: high
    only if:
      - (房屋|房产|商铺|铺位|厂房|租赁场地|场地租赁|写字楼|公寓|仓库|柜台|住宅)
      - (premises|apartment|dwelling|building)
    preferred:
      mentions:
        - (保证|承诺|确认|声明|确保)…(有权出租|出租权|合法~(产权|所有权|权利人|处分权)|产权(清|明|无)|权属(清|明|无)|(无|没有|不存在|未设)~(抵押|查封|产权纠纷|权属争议))
        - (出示|提供|提交|持有)…(产权证|房产证|权属证|不动产权证|所有权证)
        - (warrants|represents|covenants|confirms) … (owner|owns|title|(right|authority|power) to (let|lease|grant|enter))
    reason:
      en: If it is not the owner's to let, or is mortgaged, seized or unlawfully built, we could be put out with little recourse.
      zh: 未核实权属、抵押查封和规划手续；出租方无权出租或房屋被处置的，我方可能被迫迁出。
    note:
      en: Please confirm the right to let, and disclose any mortgage or other claim.
      zh: 请出示权属或有权出租的证明，并披露抵押、查封情况。
    basis:
      - cn-civil-code 723
      - cn-civil-code 724
    wording:
      heading:
        en: Right to Let
        zh: 权属保证
      add:
        en: <them> warrants that it has the right to let <premises> for the agreed use, free of any mortgage or claim that it has not disclosed in writing.
        zh: <them>保证其有权出租<premises>，<premises>可合法用于约定用途，且不存在未书面披露的抵押、查封或权属争议，并应在交付前出示权属证明。违反上述保证影响使用的，<us>有权解除<contract>并要求赔偿损失。
    examples:
      fail:
        - <them>将房屋出租给<us>。
        - <them> lets the premises to <us>.
      pass:
        - <them>保证对房屋享有合法产权。
        - <them> warrants that it owns the premises.

  lease-quiet-enjoyment:
    title:
      en: Our undisturbed use is not promised
      zh: 未保证我方平静占有和使用
    provision: [warranty, title-and-risk]
    protects: tenant
    severity: medium
    only if:
      - (融资租赁|售后回租|留购)
      - (premises|apartment|dwelling|finance lease)
    preferred:
      mentions:
        - (平静|安静|和平|平稳)~(占有|使用)
        - (不得|不)~(干扰|干涉|妨碍|影响)~(使用|占有|经营)
        - (保证|保障|确保)<us>~(占有|使用)
        - (quiet* (enjoy*|possess*)|peaceabl*|peaceful*|quietly)
        - (not|without) ~ (disturb*|interfer*|interrupt*) ~ (use|possession|enjoyment)
    reason:
      en: Nothing stops the owner, or its lenders and buyers, from disturbing our use while we pay.
      zh: 出租方抵押、转让租赁物或被第三人追索时，我方的使用没有合同保障。
    note:
      en: We ask for the usual promise of quiet enjoyment.
      zh: 请补充保证承租方平静占有和使用的约定。
    basis: cn-civil-code 748
    wording:
      heading:
        en: Quiet Enjoyment
        zh: 平静占有
      add:
        en: While <us> performs its obligations, it may use <premises> without disturbance by <them> or anyone claiming through <them>.
        zh: <them>保证<us>在租赁期内平静占有和使用<premises>；因<them>转让、抵押或其他原因影响<us>使用的，<them>应赔偿损失。
    examples:
      fail:
        - 本合同为融资租赁合同。
        - <them> lets the premises to <us>.
      pass:
        - 融资租赁期间，<them>不得干扰<us>正常使用。
        - <us> shall have quiet enjoyment of the premises.

  lease-deposit-return:
    title:
      en: The deposit has no date for its return
      zh: 押金没有退还期限
    provision: deposit
    protects: tenant
    severity: high
    about:
      mentions:
        - (押金|保证金|履约金)
        - (security deposit|deposit)
    preferred:
      mentions:
        - (押金|保证金|履约金)…(<period>(之|以|)内|当日|当天|同时)~(退|返还|归还)
        - (<period>(之|以|)内|当日|当天)…(退|返还|归还)~(押金|保证金|履约金)
        - (<period>(之|以|)内|当日|当天)…(押金|保证金|履约金)…(退|返还|归还)
        - (不收|无需支付|免收|免)(取|)(押金|保证金)
        - deposit … (return*|refund*|repa*) … <period>
        - (return|refund|repay) … (deposit|balance) … <period>
        - <period> … (return*|refund*|repa*) ~ (deposit|balance)
        - deposit … <period> … (return*|refund*|repa*)
        - no (security |)deposit
    fallbacks:
      - name:
          en: return within 30 days
          zh: 三十日内退还
        wording:
          add:
            en: <them> shall return the deposit within 30 days after the lease ends, less only sums due and itemised in writing.
            zh: 租赁关系终止后三十日内，<them>应将已收取的<deposit>扣除<us>应付未付费用后的余额退还<us>，并提供扣款明细。
    reason:
      en: With no date and no limit on deductions, the landlord can keep the money for as long as it likes.
      zh: 退还期限和扣除范围不明，对方可以长期占用或任意扣减。
    note:
      en: Please state when the deposit is returned and what may be deducted.
      zh: 请明确押金的退还期限和可扣除的范围。
    wording:
      add:
        en: <them> shall return the deposit within 14 days after the lease ends, less only sums due and itemised in writing.
        zh: 租赁关系终止后十日内，<them>应将已收取的<deposit>扣除<us>应付未付费用后的余额退还<us>，并提供扣款明细。
      unless:
        - (结清|到期|期满|终止)后(,|)~(退还|返还)
    examples:
      fail:
        - <us>应支付押金一万元，期满后退还。
        - <us> shall pay a security deposit of $2,000.
      pass:
        - 押金在退租后七日内退还。
        - <them> shall return the deposit within 14 days.

  lease-deposit-size:
    title:
      en: The deposit is large
      zh: 押金过高
    provision: deposit
    protects: tenant
    severity: medium
    about:
      says:
        - (押金|保证金)~(为|相当于|按|计)~<period>~(租金|房租)
        - <period>~(租金|房租)(的|作为|金额的)~(押金|保证金)
        - deposit ~ (of|equal to|equivalent to) <period> ~ rent
    preferred:
      months: at most 3
    wording:
      keep figure: true
    reason:
      en: The money earns us nothing, and is unsecured if the landlord fails.
      zh: 押金长期无息占用，出租方资信恶化时难以收回。
    note:
      en: We propose a smaller deposit, in line with the market.
      zh: 押金数额偏高，建议调整至市场通常水平。
    examples:
      fail:
        - 押金为6个月的租金。
        - <us> shall pay a deposit equal to six months' rent.
      pass:
        - 押金为2个月的租金。
        - <us> shall pay a deposit equal to two months' rent.

  rent-far-ahead:
    title:
      zh: 须一次预付多年租金
    provision: [rent, payment]
    protects: tenant
    severity: medium
    law: China
    about:
      says:
        - 一次性(付清|支付|交纳|缴纳|预付)<period>(的|)(全部|)(租金|房租)
      not with:
        - (违约|赔偿|补偿|押金|保证金)
    preferred:
      months: at most 12
    reason:
      zh: 租赁物被查封、拍卖或对方失去清偿能力的，预付的租金难以追回。
    note:
      zh: 建议按年或按季度支付租金。
    wording:
      keep figure: true
    examples:
      fail:
        - <us>应一次性支付五年的租金。
      pass:
        - <us>应一次性支付六个月的租金。

  lease-late-handover:
    title:
      en: No remedy if handover is late
      zh: 出租方迟延交付时我方不能解约
    provision: [delivery, liquidated-damages]
    protects: tenant
    severity: medium
    only if:
      - (房屋|房产|商铺|铺位|厂房|租赁场地|场地租赁|写字楼|公寓|仓库|柜台|住宅|租赁车辆|租车|还车|提车|车牌|租赁物资)
      - (premises|apartment|dwelling)
    preferred:
      mentions:
        - (逾期|迟延|延迟|延期|未按|未能|不能|不按|未)~(交付|交房|交车|提供|移交)…(解除|退租)
        - (解除|退租)…(逾期|迟延|延迟|未按|未能|不能|不按)~(交付|交房|交车|提供|移交)
        - (已|已经)(实际|)(入住|占有使用)
        - (deliver*|give|given|hand* over) ~ (possession|premises) … (terminate|abate*|no rent|not commence|postponed)
        - possession … (delayed|not delivered|not given)
        - already in (possession|occupation)
    reason:
      en: We could be kept waiting, with rent running, and have no clear way out.
      zh: 对方迟迟不交付或交付不合格时，租金可能照常起算，我方也没有明确的解除权。
    note:
      en: Rent should run from handover, with a right to withdraw after a long delay.
      zh: 建议明确迟延交付时租期顺延，以及长期不能交付时的解除权。
    basis: cn-civil-code 708
    wording:
      heading:
        en: Late Handover
        zh: 迟延交付
      add:
        en: No rent is due until <them> hands over <premises> in the agreed condition. If that is more than 30 days late, <us> may terminate and recover all that it has paid.
        zh: <them>未按约定的时间和条件交付<premises>的，租期和租金起算日相应顺延；逾期超过十五日的，<us>有权解除<contract>，并要求退还已付款项、赔偿损失。
    examples:
      fail:
        - <them>应于起租日交付房屋。
        - <them> lets the premises to <us>.
      pass:
        - <them>逾期交付房屋超过十日的，<us>有权解除合同。
        - If <them> fails to deliver possession of the premises on time, <us> may terminate.

  lease-condition-record:
    title:
      en: No record of condition at handover
      zh: 没有交接清单
    provision: [delivery, acceptance]
    protects: [tenant, landlord]
    severity: low
    only if:
      - (房屋|房产|商铺|铺位|厂房|租赁场地|场地租赁|写字楼|公寓|仓库|住宅|租赁车辆|租车|还车|提车|车牌)
      - (premises|apartment|dwelling|vehicle)
    preferred:
      mentions:
        - (交接|交割|交验|移交|验收|验车|交付|设施|设备|物品|家具|家电)~(清单|单|确认书|记录|表)
        - (inventory|schedule of condition|condition report|checklist|inspection report|record of ~ condition|acceptance certificate)
    reason:
      en: With no agreed record, neither side can prove what was there or who damaged it.
      zh: 交付时的状况和设施没有书面记录，返还时难以分清损坏责任。
    note:
      en: We suggest that both parties sign a record at handover.
      zh: 建议交付时双方签署交接清单。
    wording:
      heading:
        en: Record of Condition
        zh: 交接
      add:
        en: At handover the parties shall sign a record of the condition and contents of <premises>, with any meter readings.
        zh: 交付时，双方应共同查验<premises>及附属设施，签署载明其状况和仪表读数的交接清单，作为返还时的验收依据。
    examples:
      fail:
        - <them>将房屋交给<us>使用。
        - <them> lets the premises to <us>.
      pass:
        - 交付房屋时双方签署交接清单。
        - The parties shall sign an inventory of the premises.

  lease-as-is:
    title:
      en: We take it as it is, hidden defects included
      zh: 按现状承租，隐蔽瑕疵也由我方承担
    provision: [delivery, warranty, acceptance]
    protects: tenant
    severity: medium
    about:
      mentions:
        - (按|以|依)~现状~(交付|出租|承租|接收|租赁)
        - (认可|接受)~现状
        - (accept*|take*|let|leased|hired|delivered) … (as is|as-is|in (its|their) (present|existing|current) (condition|state))
        - makes no (warrant*|representation*) … (condition|fitness|suitab*)
      unless:
        - (隐蔽|潜在|保证~(符合|安全)|融资租赁|出卖人)
        - (latent|hidden|supplier|manufacturer)
    preferred: absent
    reason:
      en: Defects that no viewing would show, such as in the structure or fire approvals, would become our problem.
      zh: 结构、消防等查看时无法发现的问题，也可能被认为我方已经接受。
    note:
      en: Acceptance should not extend to defects that an inspection would not reveal.
      zh: 按现状交付不应免除出租方对隐蔽瑕疵的责任。
    basis: cn-civil-code 708
    wording:
      add:
        en: Notwithstanding the foregoing, <them> remains responsible for latent defects and for any breach of law that exists at handover.
        zh: 但<premises>存在隐蔽瑕疵或不符合安全、消防等强制性要求的，仍由<them>负责整改并承担费用。
    examples:
      fail:
        - 房屋按现状交付。
        - <us> accepts the premises as is.
      pass:
        - 房屋按现状交付，隐蔽瑕疵由<them>负责。
        - <us> accepts the premises as is, except for latent defects.

  lease-all-repairs:
    title:
      en: Every repair falls on us
      zh: 全部维修责任由我方承担
    provision: repairs
    protects: tenant
    severity: high
    only if:
      - (房屋|房产|商铺|铺位|厂房|租赁场地|场地租赁|写字楼|公寓|仓库|住宅|租赁车辆|租车|还车|提车|车牌)
      - (premises|apartment|dwelling|vehicle)
    about:
      says:
        - (维修|修缮|修理|大修)…(均|全部|一律|概|都|一切)由<us>
        - (一切|全部|所有|主体结构|大修)~(维修|修缮|修理)~由<us>
        - <us>~(负责|承担)~(一切|全部|所有|主体结构)~(维修|修缮|修理)
        - (房屋|厂房|商铺)(的|)(维修|修缮)(责任|费用|费|义务|)由<us>
        - 房屋修缮…费用由<us>
        - <us> … (all|any) repairs … (structural|roof|howsoever)
        - <us> ~ (responsible for|make|carry out|bear ~ of) all (repairs|maintenance)
        - <us> ~ (repair|maintain|keep) … including ~ (roof|structur*|foundation*)
        - (商铺|房屋|厂房|场地|车辆)及~(维修|修缮)~由<us>
        - (repair|maintain|keep) … including ~ (roof|structur*|foundation*)
      unless:
        - (使用不当|过错|人为|<us>~(原因|造成|添置|装修|增设)|保管不善|由<them>~(维修|负责))
        - (caused by|non-structural|<them> (shall|will|must) ~ (repair|maintain))
      by: [us, unstated]
    preferred: absent
    reason:
      en: We would pay to mend ageing and structural faults that we did not cause, which the owner normally bears.
      zh: 自然损耗和主体结构的维修本应由出租方负责，现全部转由我方承担，费用无法预计。
    note:
      en: Structural repairs and fair wear should stay with the owner.
      zh: 主体结构和自然损耗的维修宜由出租方负责。
    basis: cn-civil-code 712
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall bear structural and major repairs, and those due to fair wear or latent defects.
        zh: 但因自然损耗、主体结构或固有质量问题发生的维修，由<them>负责并承担费用。
    examples:
      fail:
        - 房屋的维修费用均由<us>承担。
        - <us> shall be responsible for all repairs to the premises.
      pass:
        - 因<us>使用不当造成房屋损坏的，维修费用均由<us>承担。
        - <us> shall make all repairs to the premises caused by its misuse.

  lease-repair-remedy:
    title:
      en: No rent relief while repairs are awaited
      zh: 维修没有时限，影响使用也不减租
    provision: repairs
    protects: tenant
    severity: medium
    only if:
      - (房屋|房产|商铺|铺位|厂房|租赁场地|场地租赁|写字楼|公寓|仓库|住宅|租赁车辆|租车|还车|提车|车牌|台班)
      - (premises|apartment|dwelling)
    preferred:
      mentions:
        - (维修|修缮|修理|修复|故障)…(减少|减免|减收|免收|免除|扣减|不计|免付|顺延|延长)~(租金|租期|租费|租赁期)
        - (维修|修缮|修理|故障)…(租金|租期|租费)~(减|免|顺延|延长)
        - (维修|修理|故障)…(替代|替换|代用|备用)车
        - (rent|rental*) … (abate*|suspended|reduced|cease to be payable)
        - (abate*|suspension|reduction) (of|in) ~ rent
    reason:
      en: If the landlord is slow to repair, we go on paying in full for something that we cannot use.
      zh: 对方拖延维修时，我方无法正常使用却仍须全额付租。
    note:
      en: We ask for a time for repairs, and relief from rent while use is affected.
      zh: 建议约定维修时限、代为维修的权利和维修期间的租金减免。
    basis: cn-civil-code 713
    wording:
      heading:
        en: Repairs and Abatement
        zh: 维修与租金减免
      add:
        en: If <them> does not make a repair that is its responsibility within 7 days after notice, <us> may make it at <them>'s cost. Rent abates so far as <premises> cannot be used through no fault of <us>.
        zh: 应由<them>负责的维修，<them>应在接到通知后七日内完成，逾期<us>可代为维修，费用由<them>承担。非因<us>原因维修而影响使用的，应相应减少租金或延长租期。
    examples:
      fail:
        - 房屋由<them>负责维修。
        - <them> shall repair the premises.
      pass:
        - 因维修房屋影响使用的，应相应减少租金。
        - Rent shall abate while the premises cannot be used.
    about:
      mentions:
        - (维修|修缮|修理)
        - repair*
    required: true

  lease-no-abatement:
    title:
      en: Rent runs even when we cannot use it
      zh: 无法使用期间仍须付租
    provision: [rent, repairs]
    protects: tenant
    severity: medium
    only if:
      - (房屋|房产|商铺|铺位|厂房|租赁场地|场地租赁|写字楼|公寓|仓库|住宅|租赁车辆|租车|还车|提车|车牌|台班)
      - (premises|apartment|dwelling|vehicle)
    about:
      mentions:
        - (维修|修理|停水|停电|故障|停运|停驶|无法使用|不能使用|停业|改造)…(租金照|照常(支付|计|交|缴)|不予减免|不减免|不得~(减免|拒付|减少)|仍(应|须|需)~(租金|租费))
        - (no|without|not be entitled to) (any |)(abatement|reduction) (of|in) rent
        - rent (shall|will) not (abate|be (abated|reduced|suspended))
      unless:
        - (<us>~(原因|过错|责任))
        - (caused by <us>|fault of <us>)
    preferred: absent
    reason:
      en: We would pay for an outage or works that are not our doing.
      zh: 非因我方原因不能使用的期间，我方也须全额付租。
    note:
      en: Rent should abate where the loss of use is not the tenant's fault.
      zh: 非因承租方原因不能使用的期间，租金应相应减免。
    basis:
      - cn-civil-code 713
      - cn-civil-code 729
    wording:
      add:
        en: Notwithstanding the foregoing, rent abates for any period of more than three days in which <premises> cannot be used through no fault of <us>.
        zh: 但非因<us>原因连续三日以上无法正常使用的，该期间的租金应予免除。
    examples:
      fail:
        - 房屋维修期间，租金照常支付。
        - Rent shall not abate if the premises are damaged.
      pass:
        - 房屋维修期间免收租金。
        - Rent shall abate if the premises are damaged.

  lease-fit-out-lost:
    title:
      en: Our fit-out goes to the landlord for nothing
      zh: 装修无偿归出租方
    provision: [repairs, surrender]
    protects: tenant
    severity: medium
    about:
      mentions:
        - (装修|装饰|添附|改造|增设)…(无偿|无条件)~(归|留给|移交)
        - (装修|装饰|添附)…归<them>所有
        - (装修|装饰|添附)…(不予|不作|不做|无需|无须|不给予|不得要求)~(补偿|赔偿)
        - (不予|不作|无需|无须|不得要求)~(补偿|赔偿)~装修
        - (improvements|alterations|fixtures|fit-out) … (property of <them>|<them>'s property|belong to <them>)
      unless:
        - (残值|折价|折旧|<us>~(违约|擅自))
        - (unamorti*|compensat* <us>)
    preferred: absent
    reason:
      en: Even if the lease ends early through no fault of ours, we recover none of what we spent.
      zh: 即使合同因对方原因提前终止，我方的装修投入也得不到补偿。
    note:
      en: If the lease ends early and the tenant is not at fault, its outlay should be made good.
      zh: 非因承租方原因提前终止的，装修残值应予补偿。
    basis: cn-housing-lease-interp 9
    wording:
      add:
        en: Notwithstanding the foregoing, if the lease ends early through <them>'s act or default, <them> shall pay <us> the unamortised cost of its improvements.
        zh: 但因<them>原因导致<contract>提前终止的，<them>应按剩余租期补偿<us>的装修残值。
    examples:
      fail:
        - 合同终止后，装修无偿归<them>所有。
        - All improvements shall become the property of <them>.
      pass:
        - 装修归<them>所有，<them>按残值补偿。
        - <us> may remove its improvements.

  lease-expropriation:
    title:
      en: Nothing says what we get on expropriation
      zh: 未约定征收拆迁时的补偿
    provision: [termination, force-majeure, indemnity]
    protects: tenant
    severity: medium
    preferred:
      mentions:
        - (征收|拆迁|征用|动迁)
    reason:
      en: The compensation is paid to the owner, so our fit-out, moving costs and lost trade would go unpaid.
      zh: 征收补偿发给产权人；没有约定的，我方的装修、搬迁和停业损失难以获得补偿。
    note:
      en: We ask that compensation for the tenant's own losses be passed on.
      zh: 建议明确征收拆迁时属于承租方的补偿项目。
    wording:
      heading:
        zh: 征收拆迁
      add:
        zh: 租赁期内<premises>被征收或拆迁的，<them>应及时通知<us>并退还<deposit>和未到期租金；补偿款中属于<us>的装修、搬迁及停产停业损失的部分归<us>所有。
    examples:
      fail:
        - <them>将商铺出租给<us>。
      pass:
        - 商铺被征收的，装修补偿归<us>。
    only if:
      - (商铺|铺位|厂房|写字楼|仓库|公寓|住宅|房屋|租赁场地|场地租赁)

  lease-expropriation-share:
    title:
      en: Compensation for a taking all goes to the landlord
      zh: 征收补偿与我方无关
    provision: [termination, force-majeure, indemnity]
    protects: tenant
    severity: medium
    about:
      mentions:
        - (征收|拆迁|征用|动迁|拆除|市政)…(归<them>|与<us>无关|(不予|不作)~补偿|互不~(承担|补偿|赔偿)|不承担~责任|<us>~(无条件|不得~(主张|要求)))
        - (condemnation|eminent domain|compulsory (purchase|acquisition)|taking) … (belong* to <them>|property of <them>|paid to <them>|<us> ~ (waives|no claim))
      unless:
        - (补偿|损失|费)~(归|属于|支付给|给予)<us>
        - (separate (claim|award)|moving (costs|expenses)|relocation (costs|expenses))
    preferred: absent
    reason:
      en: What is paid for our own fit-out, move and lost trade would stay with the landlord.
      zh: 针对我方装修、搬迁和停业损失的补偿也将由对方取得。
    note:
      en: Compensation for the tenant's own losses should go to the tenant.
      zh: 针对承租方损失的补偿项目应归承租方。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is entitled to any compensation for its improvements, moving costs and loss of business.
        zh: 但征收、拆迁补偿中属于<us>的装修、搬迁及停产停业损失的部分归<us>所有。
    examples:
      fail:
        - 房屋被征收的，补偿款全部归<them>所有。
        - Any award in eminent domain shall belong to <them>.
      pass:
        - 房屋被征收的，房屋补偿归<them>，装修补偿归<us>。
        - Any award in eminent domain shall belong to <them>, but <us> may make a separate claim.

  lease-ends-without-refund:
    title:
      en: No refund if the lease is cut short by events
      zh: 因故终止时未约定退还预付租金
    provision: [force-majeure, termination]
    protects: tenant
    severity: medium
    about:
      mentions:
        - (不可抗|灾害)…(自然终止|自动终止|自行终止|合同终止|合同解除|终止本合同|解除本合同|互不承担)
        - (destroyed|casualty) … (shall|will|may) (automatically |)terminate
    preferred:
      mentions:
        - (多退少补|按实~(结算|计算)|据实结算)
        - (退还|返还|退回)…(预付|预交|剩余|未到期|未使用|多收|已收|已付)~(租金|房租)
        - (预付|预交|剩余|未到期|未使用|多收)~(租金|房租)…(退|返还)
        - (refund*|repay|apportion*|prorat*) … rent
        - rent … (refund*|repaid|apportion*|prorat*)
    reason:
      en: Rent that we paid in advance, and the deposit, could stay with the landlord.
      zh: 合同因灾害等原因终止后，预付的租金和押金能否退回没有约定。
    note:
      en: Rent should be settled up to the day that use ends.
      zh: 建议租金按实际使用期间结算，多收部分退还。
    basis: cn-civil-code 729
    wording:
      add:
        en: If the lease so ends, <them> shall refund any deposit and any rent paid for a later period.
        zh: <contract>因此终止的，租金按实际使用期间结算，<them>应退还多收的租金和<deposit>。
    examples:
      fail:
        - 因不可抗力致房屋毁损的，本合同自动终止。
        - If the premises are destroyed, this Lease shall terminate.
      pass:
        - 因不可抗力致合同终止的，租金按实际使用天数计算，多退少补。
        - If the premises are destroyed, this Lease shall terminate and rent shall be apportioned.

  lease-rights-waived:
    title:
      en: We give up our right of first refusal
      zh: 我方放弃优先购买权或优先承租权
    provision: rofr-rofo-rofn
    protects: tenant
    severity: medium
    about:
      mentions:
        - (放弃|不享有|不再享有|不得主张)~优先(购买|承租|续租|权)
        - (waives|has no|shall have no) ~ (right of first refusal|pre-emption|right to renew|security of tenure)
    preferred: absent
    reason:
      en: The property could be sold or let to another without our having the chance to match the offer.
      zh: 房屋出售或期满另租时，我方失去法定的同等条件优先权。
    note:
      en: We ask to keep the tenant's usual priority on equal terms.
      zh: 建议保留承租方在同等条件下的法定优先权。
    basis:
      - cn-civil-code 726
      - cn-civil-code 734
    examples:
      fail:
        - <us>自愿放弃优先购买权。
        - <us> waives any right of first refusal.
      pass:
        - <us>享有优先购买权。
        - <us> has a right of first refusal.

  lease-renewal:
    title:
      en: No right to renew
      zh: 没有续租安排
    provision: [renewal-term, rofr-rofo-rofn]
    protects: tenant
    severity: low
    preferred:
      mentions:
        - (续租|续约|续签|续订|优先承租|优先租|自动延|继续(承租|租用|租赁))
        - (renew*|extend*|extension|month-to-month)
    reason:
      en: When the term ends we may have to move, or pay whatever is asked.
      zh: 期满后能否续租、按什么条件续租均无保障。
    note:
      en: We ask for priority to renew on equal terms.
      zh: 建议明确续租的程序和同等条件下的优先承租权。
    basis: cn-civil-code 734
    wording:
      heading:
        en: Renewal
        zh: 续租
      add:
        en: Before letting <premises> to another when the term ends, <them> shall offer the same terms to <us>, who has 15 days to accept.
        zh: 租赁期满<them>继续出租的，应提前书面告知<us>出租条件，<us>在同等条件下享有优先承租权。
    examples:
      fail:
        - <them>将商铺出租给<us>。
        - <them> lets the premises to <us>.
      pass:
        - 商铺租期届满，<us>可优先承租。
        - <us> may renew the lease of the premises.
    only if:
      - (商铺|铺位|厂房|写字楼|仓库|柜台|房屋|租赁场地|场地租赁)
      - premises

  lease-sale:
    title:
      en: A sale or mortgage may put us out
      zh: 出租方转让或抵押时我方缺少保障
    provision: [anti-assignment, rofr-rofo-rofn]
    protects: tenant
    severity: medium
    only if:
      - (房屋|房产|商铺|铺位|厂房|租赁场地|场地租赁|写字楼|公寓|仓库|住宅)
      - (premises|apartment|dwelling)
    about:
      says:
        - <them>…(出售|出卖|转让|转移|抵押)…(无需|无须|不必|不需|不经)~(同意|通知)
        - <them>(有权|可以|可)~(出售|出卖|抵押)
        - (subject and subordinate|subordinate|subordinated) to … (mortgage*|deed* of trust|ground lease*)
      unless:
        - (优先购买|优先购置)
        - (non-disturbance|not ~ disturb*)
    preferred: absent
    reason:
      en: A buyer or the landlord's bank could take over without our having notice or a chance to protect our position.
      zh: 对方可自行出售或抵押，合同未保障我方的优先购买权和继续使用。
    note:
      en: A sale or mortgage should not affect the tenant's rights.
      zh: 出售或抵押不应影响承租方的权利。
    basis:
      - cn-civil-code 725
      - cn-civil-code 726
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall obtain each mortgagee's written agreement not to disturb <us> while <us> performs its obligations.
        zh: 但出售或抵押不得影响<contract>的履行；<them>出售的，应提前三十日书面通知<us>，<us>在同等条件下享有优先购买权。
    examples:
      fail:
        - <them>有权出售房屋，无需征得<us>同意。
        - This lease of the premises is subordinate to all mortgages.
      pass:
        - <them>有权出售房屋，<us>享有优先购买权。
        - This lease of the premises is subordinate to any mortgage whose holder signs a non-disturbance agreement.

  lease-relocation:
    title:
      en: The landlord may move us
      zh: 出租方可单方调换位置或面积
    provision: [amendment, delivery]
    protects: tenant
    severity: medium
    about:
      says:
        - <them>(有权|可以|可)…(调整|调换|变更|更换)~(位置|铺位|柜位|场地|面积|房间)
        - <us>~(服从|配合|接受)…(位置|铺位|柜位|布局)~调整
        - (may|right to|entitled to) … (relocate <us>|move <us>|substitute other)
        - (有权|可以|可)…(位置|铺位|柜位|面积)(进行|作出|予以)调整
      unless:
        - (协商|<us>(书面|)同意)
        - (<them>'s (cost|expense)|<us>'s (prior |written |)consent)
    preferred: absent
    reason:
      en: The location is what we are paying for, and a move would be at our cost.
      zh: 位置是承租的主要考虑，被调换后的客流和重新装修损失均由我方承担。
    note:
      en: A move should be agreed, and paid for by the party that asks for it.
      zh: 调换位置或面积应经双方同意，费用由提出方承担。
    wording:
      add:
        en: Notwithstanding the foregoing, any move needs <us>'s written consent and shall be at <them>'s cost.
        zh: 但调整位置或面积须经<us>书面同意，由此发生的搬迁和装修费用由<them>承担。
    examples:
      fail:
        - <them>有权根据经营需要调整铺位。
        - <them> may relocate <us> to other space.
      pass:
        - 经协商一致，<them>可以调整铺位。
        - <them> may relocate <us> at <them>'s cost.

  lease-entry:
    title:
      en: The landlord may come in at any time
      zh: 出租方可随时进入
    provision: [audit-rights, repairs]
    protects: tenant
    severity: low
    about:
      says:
        - (随时|无需通知|不经通知|无须通知)~(进入|入内|入户)
        - (may|right to|entitled to) ~ enter … (at any time|without (prior |any |)notice)
        - may at any time enter
      unless:
        - (紧急|危急|提前~通知)
        - (emergency|reasonable notice|hours' notice)
    preferred: absent
    reason:
      en: We would have no privacy, and no control over who is on the premises.
      zh: 对方无须预约即可进入，影响我方的经营、隐私和财物安全。
    note:
      en: Entry should be on notice, except in an emergency.
      zh: 除紧急情况外，进入前应提前通知。
    wording:
      add:
        en: Notwithstanding the foregoing, except in an emergency <them> shall give 24 hours' notice and enter at a reasonable time.
        zh: 但除紧急情况外，<them>应提前二十四小时通知<us>，且不得影响<us>正常使用。
    examples:
      fail:
        - <them>有权随时进入房屋检查。
        - <them> may enter the premises at any time.
      pass:
        - 紧急情况下<them>可随时进入房屋。
        - <them> may enter at any time in an emergency.

  deemed-acceptance:
    title:
      en: Silence counts as our acceptance
      zh: 未提异议即视为验收合格
    provision: [acceptance, delivery]
    protects: tenant
    severity: medium
    about:
      says:
        - (视为|视同|即认为)…(验收完毕|验收合格|验收通过|符合~(约定|要求)|完好|无异议|已(经|)验收)
        - (deemed|considered|treated as) ~ (accepted|to have accepted)
      unless:
        - (隐蔽|潜在)
        - (latent|hidden)
    preferred: absent
    reason:
      en: We would lose our complaint about faults that show only in use.
      zh: 使用后才能发现的瑕疵也会被视为已经接受，我方难以再提异议。
    note:
      en: Deemed acceptance should not cover hidden defects.
      zh: 视为验收不应及于隐蔽瑕疵。
    wording:
      add:
        en: However, this does not apply to defects that a reasonable inspection would not reveal.
        zh: 但隐蔽瑕疵以及非因<us>原因未能验收的情形除外。
    examples:
      fail:
        - <us>三日内未提异议的，视为验收合格。
        - The equipment is deemed accepted after two days.
      pass:
        - <us>应在三日内验收。
        - The equipment is deemed accepted after two days, except for latent defects.

  lease-open-charges:
    title:
      en: Charges on top of the rent have no limit
      zh: 租金以外的费用没有标准和上限
    provision: [price, rent, payment]
    protects: tenant
    severity: medium
    about:
      says:
        - (物业费|管理费|服务费|推广费|公摊|能耗费|水电费|电费|空调费)…(按|以|由)<them>~(标准|规定|通知|确定|核定|制定)
        - (其他|其它)(一切|所有|全部)~费用~由<us>
        - (pay|reimburse|bear) … (share of|all) ~ (operating (expenses|costs)|common area|service charge*|cam charges)
      by: [us, unstated, them]
      unless:
        - (不超过|不得超过|政府|供电部门)
        - (not exceed|capped|cap of|not increase|audit)
    preferred: absent
    reason:
      en: The landlord sets or incurs these sums and we pay, with no way to check or limit them.
      zh: 费用项目和标准由对方掌握，我方无法核对，实际成本可能远高于租金。
    note:
      en: Such charges should be at cost and open to inspection.
      zh: 租金以外的费用应据实结算并提供凭证。
    wording:
      add:
        en: Those charges are limited to reasonable costs actually incurred, exclude capital works, and shall be supported by records that <us> may inspect.
        zh: 上述费用应据实结算，<them>应提供计费依据和凭证；新增项目或提高标准须经<us>书面同意。
    examples:
      fail:
        - 物业费按<them>制定的标准缴纳。
        - <us> shall pay its share of all operating expenses.
      pass:
        - 物业费为每月500元。
        - <us> shall pay its share of operating expenses, which shall not exceed $500 a month.

  lease-owner-taxes:
    title:
      en: The owner's taxes fall on us
      zh: 出租方的税费转由我方承担
    provision: invoice-and-tax
    protects: tenant
    severity: medium
    about:
      says:
        - (房产税|土地使用税|租赁税|出租~税|所得税)…由<us>~(承担|负担|缴纳|支付)
        - <us>~(承担|负担|缴纳)~(房产税|土地使用税|租赁税)
        - <us> ~ (pay|bear|reimburse) … <them>'s (income|franchise|capital gains) tax*
      unless:
        - 由<them>~(承担|负担|缴纳)
    preferred: absent
    reason:
      en: These are taxes on the owner, and add a sum to the rent that is not stated.
      zh: 房产税、土地使用税等本应由出租方缴纳，转嫁后实际租金明显增加。
    note:
      en: Each party should bear the taxes that the law lays on it.
      zh: 税费宜由双方依法各自承担。
    wording:
      change:
        (房产税|土地使用税|租赁税|所得税)…由[<us>](承担|负担|缴纳|支付): <them>
    examples:
      fail:
        - 房产税由<us>承担。
        - <us> shall pay <them>'s income taxes on the rent.
      pass:
        - 房产税由<them>承担。
        - <them> shall pay its own income taxes.

  lease-sublet-ban:
    title:
      en: We may never sublet or assign
      zh: 一律不得转租
    provision: [subletting, anti-assignment]
    protects: tenant
    severity: low
    only if:
      - (商铺|铺位|厂房|写字楼|仓库|办公)
      - (premises)
    about:
      mentions:
        - (不得|禁止|严禁)~(转租|分租)
        - (shall|may|must|will) not ~ (sublet|sublease|underlet)
        - (sublet*|subleas*|assign*) … (sole|absolute) discretion
      unless:
        - (同意|许可|擅自|私自|批准)
        - (unreasonably|without ~ consent)
      not with:
        - (车辆|汽车|设备|机械)
    preferred: absent
    reason:
      en: If our needs change, we cannot pass on the space, even within our group, and must go on paying.
      zh: 经营调整时无法转租或交由关联方使用，只能继续付租或承担违约责任。
    note:
      en: We ask to be able to sublet with consent.
      zh: 建议允许经出租方同意后转租。
    basis: cn-civil-code 716
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may sublet or assign with <them>'s consent, which shall not be unreasonably withheld.
        zh: 但经<them>书面同意的除外，<them>无正当理由不得拒绝。
    examples:
      fail:
        - <us>不得转租商铺。
        - <us> shall not sublet the premises.
      pass:
        - 未经<them>同意，<us>不得转租商铺。
        - <us> shall not sublet the premises without <them>'s consent.
        - <us>办公用的车辆不得转租。

  lease-no-exit:
    title:
      en: We have no way out of the lease
      zh: 我方没有提前退租或解约的权利
    provision: [termination, termination-for-convenience]
    protects: tenant
    severity: medium
    only if:
      - (房屋|房产|商铺|铺位|厂房|租赁场地|场地租赁|写字楼|公寓|仓库|柜台|住宅|租赁车辆|租车|还车|提车|车牌)
      - (premises|apartment|dwelling)
    preferred:
      mentions:
        - (<us>|<both>)…(有权|可以|可)~(解除|终止|退租|退房)
        - (<us>|<both>)~(提前|中途|需要|要求)~(退租|退房|解除|终止|解约|还车)
        - (退租|退房)~(应|须|需)~提前
        - (<us>|<both>) ~ (may|right to|entitled to|can) ~ (terminate|end|cancel)
        - (break (clause|option|date)|early termination (option|right))
    reason:
      en: Whatever happens to our needs or to the property, the whole term's rent stays payable.
      zh: 无论我方需求变化还是对方违约，合同都没有给我方退出的途径。
    note:
      en: We ask for a right to end the lease on notice, and for serious breach.
      zh: 建议补充承租方提前退租及因出租方违约解除合同的约定。
    basis: cn-civil-code 724
    wording:
      heading:
        en: Termination by the Tenant
        zh: 提前退租
      add:
        en: <us> may end the lease on three months' written notice, or at once if <them> does not remedy a material breach within 30 days after notice.
        zh: <us>提前三个月书面通知<them>的，可以解除<contract>；非因<us>原因致使<premises>无法正常使用超过十五日的，<us>有权立即解除<contract>。<them>应退还<deposit>和未到期租金。
    examples:
      fail:
        - <them>将房屋出租给<us>，租期五年。
        - <them> lets the premises to <us> for five years.
      pass:
        - <us>提前一个月通知的，可以退租并交还房屋。
        - <us> may terminate the lease of the premises on two months' notice.

  lease-reinstatement:
    title:
      en: We must hand it back as new
      zh: 返还时须恢复原状，未排除正常损耗
    provision: [surrender, repairs]
    protects: tenant
    severity: medium
    about:
      says:
        - (期满|届满|终止|解除|退租|返还|交还|迁出)…(恢复~原状|恢复~毛坯|完好无损)
        - (surrender|return|yield up|restore|reinstate) … (original|same|as new|perfect) (condition|state)
      unless:
        - (损耗|磨损|折旧|正常使用|擅自|未经)
        - (wear)
    preferred: absent
    reason:
      en: We could be charged for ordinary wear, and for stripping out works that the landlord approved.
      zh: 正常损耗和经对方同意的装修也可能被要求修复或拆除，并从押金中扣款。
    note:
      en: Fair wear and approved works should be excepted.
      zh: 正常损耗及经同意的装修不宜要求恢复。
    basis: cn-civil-code 733
    wording:
      add:
        en: Notwithstanding the foregoing, <us> need not make good fair wear and tear or remove alterations that <them> approved.
        zh: 但正常使用造成的损耗及经<them>同意的装修、改造，<us>无须恢复。
    examples:
      fail:
        - 租赁期满，<us>应将房屋恢复原状。
        - <us> shall surrender the premises in their original condition.
      pass:
        - 租赁期满，除自然损耗外，<us>应恢复原状。
        - <us> shall surrender the premises in their original condition, fair wear excepted.

  lease-goods-abandoned:
    title:
      en: What we leave is forfeited without notice
      zh: 遗留物品未经通知即视为放弃
    provision: surrender
    protects: tenant
    severity: medium
    about:
      says:
        - (物品|余物|财物|财产|遗留|留置物|设备)…(视为|视作|视同)~(放弃|抛弃|遗弃|废弃)
        - (视为|视作)~放弃~(物品|财物|财产)
        - (property|goods|belongings|items) … (deemed|treated as|considered) ~ abandoned
      unless:
        - (催告|通知~(后|仍))
        - after ~ notice
    preferred: absent
    reason:
      en: Stock, equipment and records could be thrown away before we have a chance to collect them.
      zh: 我方的货物、设备和资料可能未经催告即被处置。
    note:
      en: The tenant should have notice and time to collect its things.
      zh: 处置遗留物品前，应通知承租方并给予合理的取回期限。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall first give <us> written notice and 10 days to collect them.
        zh: 但<them>处置前应书面通知<us>，并给予不少于十日的取回期限。
    examples:
      fail:
        - 逾期未搬走的物品视为<us>放弃所有权。
        - Any property left behind shall be deemed abandoned.
      pass:
        - 经催告仍未搬走的物品视为放弃。
        - Property left 10 days after written notice is deemed abandoned.

  lease-holdover-rate:
    title:
      en: Holding over costs several times the rent
      zh: 逾期返还的占用费过高
    provision: [surrender, liquidated-damages]
    protects: tenant
    severity: medium
    preferred: absent
    reason:
      en: A few days' delay in moving out would cost far more than the landlord loses.
      zh: 搬迁稍有延误即须按数倍租金付费，明显超过对方的损失。
    note:
      en: We propose a charge that is closer to the rent.
      zh: 占用费标准偏高，建议调整至与租金损失相当的水平。
    basis: cn-civil-code 585
    wording:
      change:
        (租金|租金标准|租费)(的|)[(三|四|五|十|3|4|5|10)倍]: 两倍
        '[(double|twice|triple|three times|treble)] the': one and a half times
    examples:
      fail:
        - <us>逾期腾退的，按日租金的三倍支付占用费。
        - If <us> holds over, it shall pay triple the rent.
      pass:
        - <us>逾期腾退的，按日租金支付占用费。
        - If <us> holds over, it shall pay the same rent.
    about:
      mentions:
        - (逾期|未按|不按|拒不)~(返还|交还|腾退|搬|迁|归还|交回|还车)…(的|按|照|金|准)(三|四|五|十|3|4|5|10)倍
        - (hold* over|holdover|remains in possession) … (double|twice|triple|three times|treble)

  lease-holdover-percent:
    title:
      en: The rent multiplies if we leave late
      zh: 逾期返还期间的租金倍增
    provision: [surrender, liquidated-damages]
    protects: tenant
    severity: medium
    about:
      says:
        - (逾期|未按|不按|拒不)~(返还|交还|腾退|搬|迁|归还|交回)…租金(标准|)的<percent>
        - (hold* over|holdover|remains in possession) … <percent> of
    preferred:
      percent: at most 150
    fallbacks:
      - percent: at most 200
    reason:
      en: A short delay in moving out would cost far more than the landlord loses.
      zh: 搬迁稍有延误即须按数倍租金付费，明显超过对方的损失。
    note:
      en: We propose a charge that is closer to the rent.
      zh: 占用费标准偏高，建议调整至与租金损失相当的水平。
    examples:
      fail:
        - <us>逾期交还的，按租金的300%支付占用费。
        - If <us> holds over, it shall pay 250% of the rent.
      pass:
        - <us>逾期交还的，按租金的120%支付占用费。
        - If <us> holds over, it shall pay 125% of the rent.

  lease-all-risk:
    title:
      en: Every loss and accident falls on us
      zh: 毁损和事故不问原因均由我方承担
    provision: [title-and-risk, indemnity, insurance]
    protects: tenant
    severity: high
    about:
      says:
        - (毁损|灭失|损坏|丢失|被盗|盗抢)…风险…(由<us>|<us>承担)
        - <us>~承担~(毁损|灭失)~风险
        - (任何|一切|所有|全部)~(事故|损坏|毁损|人身|火灾)…(均|都|概|全部|一律|)由<us>~(承担|负责)
        - (安全事故|火灾|人身伤亡|意外)…(与<them>无关|均由<us>)
        - <us> ~ (bears|bear|assumes|assume) ~ risk of (any |)(loss|damage)
        - (loss|damage) … at <us>'s (sole |own |)risk
      unless:
        - (<us>~(原因|过错|过失|不当|不善|违)|<them>~(原因|过错)|人为)
        - (caused by|negligence)
    preferred: absent
    reason:
      en: We would answer for faults in the thing itself and for the owner's acts, with no credit for insurance.
      zh: 租赁物自身缺陷或对方原因造成的损失也由我方承担，保险赔款能否冲抵亦不明确。
    note:
      en: The tenant should not bear loss that the owner causes or that insurance pays.
      zh: 因出租方原因造成或已获保险赔付的损失，不宜由承租方承担。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is not liable for loss that <them> causes or that insurance pays.
        zh: 但因<them>原因造成的损失及已获保险赔付的部分，<us>不承担责任。
    examples:
      fail:
        - 租赁期间发生的一切事故均由<us>负责。
        - <us> bears the entire risk of loss of the equipment.
      pass:
        - 因<us>过错发生的一切事故由<us>负责。
        - <us> bears the risk of loss caused by its negligence.

  hire-insurance:
    title:
      en: Nobody is bound to insure
      zh: 未约定由谁投保
    provision: insurance
    protects: [tenant, landlord]
    severity: medium
    only if:
      - (车辆|汽车|租赁设备|机械|租赁物件|融资租赁|厂房|仓库)
      - (vehicle|equipment|premises)
    preferred:
      mentions:
        - (投保|保险|交强险|三者险|财产险)
        - (insur*)
    reason:
      en: After a fire or an accident there may be no cover, and the parties would dispute who pays.
      zh: 发生事故或毁损时可能没有保险赔付，损失由谁承担也易生争议。
    note:
      en: We suggest stating who insures, and against what.
      zh: 建议明确投保义务人、险种和保额。
    examples:
      fail:
        - <them>将车辆出租给<us>。
        - <them> hires the vehicle to <us>.
      pass:
        - <them>为车辆投保。
        - <them> shall insure the vehicle.

  hire-uninsured-loss:
    title:
      en: Whatever the insurer does not pay falls on us
      zh: 保险不赔的部分全由我方承担
    provision: [insurance, indemnity]
    protects: tenant
    severity: medium
    about:
      says:
        - (保险|理赔|赔款|赔付)…(不足|超出|超过|不予|拒赔|免赔|以外|之外|未赔|不赔)…(由<us>|<us>~(承担|补足|赔偿))
        - (超出|超过)~保险…(由<us>|<us>~承担)
        - (贬值|加速折旧|停运损失|停驶损失|保费上浮)…(由<us>|<us>~(承担|支付|赔偿))
        - <us>~(承担|支付|赔偿)…(贬值|加速折旧|停运损失|停驶损失)
        - <us> ~ (pay|liable|responsible|bear) … (not (covered|paid|recovered) ~ insur*|uninsured|diminution in value|loss of use)
        - (支付|承担|赔偿)(加速折旧|贬值|停运)
      unless:
        - (<us>~(过错|故意|酒|无证)|按~责任比例)
        - (caused by|negligence|fault)
    preferred: absent
    reason:
      en: The owner chooses the cover, but we carry the gap, even where we were not at fault.
      zh: 险种和保额由对方决定，缺口却由我方承担，且不以我方有过错为前提。
    note:
      en: The tenant's share should follow its fault.
      zh: 保险赔付以外的损失宜按过错分担。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is not liable so far as the loss or shortfall is due to <them>, a defect, or a failure by <them> to keep the agreed insurance.
        zh: 但因<them>原因（包括未按约定投保或怠于理赔）造成的部分，由<them>承担。
    examples:
      fail:
        - 保险赔付不足的部分由<us>承担。
        - <us> shall pay for any damage not covered by insurance.
      pass:
        - 因<us>过错造成且保险赔付不足的部分由<us>承担。
        - <us> shall pay for uninsured damage caused by its negligence.

  hire-new-for-old:
    title:
      en: A loss is charged at the price of a new one
      zh: 灭失时按新购价赔偿
    provision: [indemnity, title-and-risk]
    protects: tenant
    severity: medium
    about:
      says:
        - (按|照|以)~(新车|原价|原值|购置价|重置|全新)~(赔偿|赔付)
        - (pay|liable for|reimburse) … (full replacement (cost|value)|original (purchase |)price|cost of a new)
      unless:
        - (折旧后|扣除折旧|实际价值|净值)
        - (depreciat*|market value)
    preferred: absent
    reason:
      en: We would pay for a new one in place of a used one, perhaps on top of the insurance.
      zh: 赔偿不扣除折旧和保险赔款，对方所得将超过实际损失。
    note:
      en: Compensation should be for the actual value lost.
      zh: 赔偿宜以租赁物的实际价值为准。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> owes no more than the market value just before the loss, less any insurance proceeds.
        zh: 但赔偿额以损失发生时的实际价值为限，并应扣除保险赔款。
    examples:
      fail:
        - 车辆报废的，<us>应按新车购置价赔偿。
        - <us> shall pay the full replacement cost of a lost item.
      pass:
        - 车辆报废的，<us>应按实际价值赔偿。
        - <us> shall pay the market value of a lost item.

  invoice-kind:
    title:
      en: An ordinary invoice or a receipt gives no input credit
      zh: 只开普通发票或收据，不能抵扣进项税
    provision: invoice-and-tax
    protects: tenant
    severity: low
    about:
      says:
        - 增值税普通发票
        - (租金|房租|收款后)…(出具|开具|开给|提供)(收款|)收据
      unless:
        - (专用发票|专票|押金收据)
    preferred: absent
    reason:
      en: As a general taxpayer we could not credit the VAT, and with only a receipt we could hardly deduct the rent.
      zh: 承租方为一般纳税人的，普通发票不能抵扣进项税；仅有收据的，租金也难以税前扣除。
    note:
      en: Please issue a VAT invoice for the rent.
      zh: 请就租金开具相应的增值税发票。
    wording:
      change:
        增值税[普通]发票: 专用
        (出具|开具|开给|提供)[(收款|)收据]: 等额合法发票
    examples:
      fail:
        - <them>收到租金后应出具收据。
        - <them>应开具增值税普通发票。
      pass:
        - <them>应开具增值税专用发票。

  hire-roadworthy:
    title:
      en: The vehicle or machine is not promised to be fit
      zh: 未保证车辆或设备适用、证照齐全
    provision: [warranty, delivery]
    protects: tenant
    severity: medium
    only if:
      - (租赁车辆|租车|还车|提车|车牌|汽车租赁|车辆租赁|机械租赁|设备租赁|台班)
      - (vehicle (hire|rental|lease)|equipment (hire|rental))
    preferred:
      mentions:
        - (车况|性能|技术状况|状态|状况)~(良好|完好|正常)
        - (证照|证件|手续)~(齐全|有效)
        - (符合~(标准|安全|要求)|融资租赁)
        - (roadworthy|good (working |)(order|condition)|fit for)
    reason:
      en: If it is unsafe or lacks its papers, we bear the stoppage and the fines.
      zh: 租赁物带病交付或证照不全的，停用和处罚的损失将落在我方。
    note:
      en: Please confirm that it is sound and lawfully usable.
      zh: 请保证租赁物状况良好、证照齐全。
    basis: cn-civil-code 708
    wording:
      heading:
        en: Condition
        zh: 适用保证
      add:
        en: <them> shall supply <premises> in good working order, with every licence and inspection that the law requires.
        zh: <them>保证<premises>交付时性能良好、符合安全要求，证照和检验手续在租赁期内齐全有效。
    examples:
      fail:
        - <us>向<them>租车一辆。
        - This vehicle hire lasts a year.
      pass:
        - 租赁车辆应车况良好。
        - For this vehicle hire, <them> shall supply a roadworthy van.

  lease-rent-before-delivery:
    title:
      en: Rent starts before we have the equipment
      zh: 尚未收到租赁物即开始计租
    provision: [rent, delivery]
    protects: tenant
    severity: high
    about:
      says:
        - (起租日|租赁期|租期|租金)…(发货|到港|装船|提单|付款|支付~(价款|货款))(之|当|)日…(起算|开始|起计|为起租日)
        - 起租日(为|是|指)…(支付|付款|发货|提单)
        - (支付~(价款|货款)|付款)(之|当|)日(即|)(为|作为)起租日
        - (无论|不论)…(交付|收到)…(支付|交付)租金
        - (rent|rental*) … whether or not … (delivered|received|installed)
        - (rent|rental*|term) ~ (commence*|begin*|start*|accrue*) … (date of shipment|<them> pays)
      unless:
        - (回租|leaseback)
    preferred: absent
    reason:
      en: We would pay rent through any delay in delivery or commissioning.
      zh: 设备迟交或尚未验收的期间，我方也须支付租金。
    note:
      en: Rent should run from delivery and acceptance.
      zh: 租金宜自租赁物交付并验收合格之日起算。
    wording:
      add:
        en: Notwithstanding the foregoing, no rent is payable for any time before delivery and acceptance.
        zh: 但<premises>交付并验收合格之前的期间，<us>不支付租金。
      change:
        '[whether or not] ~ (is|are|has been|have been) (delivered|received|installed)': only once
    examples:
      fail:
        - 租赁期从发货日起算。
        - Rent is payable whether or not the equipment is delivered.
      pass:
        - 租赁期从验收合格之日起算。
        - Rent is payable from acceptance.

  finance-supplier-claims:
    title:
      en: No recourse for faulty equipment
      zh: 出租方不负质量责任，又未转让索赔权
    provision: [warranty, cap-on-liability]
    protects: tenant
    severity: high
    only if:
      - (融资租赁|售后回租|留购)
      - (finance lease|financial lease|hire purchase)
    about:
      mentions:
        - (质量|瑕疵|迟延交|延期交|延迟交)…(不承担|不负|概不|无关|由<us>~(交涉|解决|负责))
        - <them>~(不承担|不负)…(质量|瑕疵)
        - (no warrant*|not (be |)(liable|responsible)|disclaims) … (defect*|quality|fitness|merchantab*|condition)
    preferred:
      mentions:
        - 索赔权…(转让|让与|由<us>)
        - (转让|让与)~索赔权
        - (协助|配合)~索赔
        - (assigns|assign|pass* on|transfer*) … (warrant*|rights against|claims against)
    reason:
      en: We must pay whatever the equipment's state, yet have no contract with its supplier to sue on.
      zh: 设备有瑕疵时我方仍须付租，却不是买卖合同的当事人，向出卖人索赔缺少依据。
    note:
      en: The lessor's rights against the supplier should pass to the lessee.
      zh: 请将对出卖人的索赔权转让给承租方，并协助索赔。
    basis:
      - cn-civil-code 741
      - cn-civil-code 747
    wording:
      add:
        en: <them> assigns to <us> its warranty and other claims against the supplier, and shall help <us> to enforce them.
        zh: <them>将其对出卖人的索赔权转让给<us>并协助索赔；<them>干预选择<premises>或怠于协助的，应承担相应责任。
    examples:
      fail:
        - 融资租赁物的质量问题，<them>不承担责任。
        - Under this finance lease <them> is not liable for any defect.
      pass:
        - 融资租赁物的质量问题，<them>不承担责任，索赔权转让给<us>。
        - Under this finance lease <them> is not liable for any defect, and assigns the supplier's warranties to <us>.

  finance-double-recovery:
    title:
      en: They may take the equipment and keep its value too
      zh: 收回租赁物而不抵扣欠款
    provision: [termination, liquidated-damages]
    protects: tenant
    severity: high
    only if:
      - (融资租赁|售后回租|留购)
      - (finance lease|financial lease|hire purchase)
    about:
      says:
        - (有权|可以|可)…(收回|取回)~(租赁物|设备|车辆)
        - (may|entitled to) … (repossess|retake|take possession)
    preferred:
      mentions:
        - (价值|价款|所得|变价|处置款)…(抵扣|冲抵|抵偿|折抵|返还|退还|多退)
        - (proceeds|value) … (credit*|applied|deduct*|surplus)
        - (credit*|less) … (proceeds|market value)
    reason:
      en: After paying most of the rent we could lose the equipment and still owe the rest.
      zh: 我方已付大部分租金后，对方仍可收回设备并继续索赔，形成双重受偿。
    note:
      en: The equipment's value should count against what is owed.
      zh: 收回的租赁物应折价抵扣欠款，超出部分返还。
    basis:
      - cn-civil-code 752
      - cn-civil-code 758
    wording:
      add:
        en: The fair value of anything repossessed shall be credited against what <us> owes, and any surplus paid to <us>.
        zh: <them>收回<premises>的，应按评估或拍卖确定的价值抵扣<us>的欠款，超出部分返还<us>。
    examples:
      fail:
        - <us>拖欠融资租赁租金的，<them>有权收回租赁物。
        - On default under this finance lease <them> may repossess the equipment.
      pass:
        - <them>有权收回融资租赁物，并以其价值抵扣欠款。
        - Under this finance lease <them> may repossess the equipment, and the proceeds shall be credited to <us>.

  finance-early-settlement:
    title:
      en: We cannot settle early
      zh: 不能提前结清
    provision: [termination, payment]
    protects: tenant
    severity: medium
    only if:
      - (融资租赁|售后回租|留购)
      - (finance lease|financial lease|hire purchase)
    preferred:
      mentions:
        - 提前(还款|结清|偿还|清偿|还租|留购|购买|回购|支付~租金)
        - (prepay*|settle early|early (settlement|buyout|purchase|termination))
    reason:
      en: We would pay the whole finance charge even if we could refinance or no longer need the equipment.
      zh: 即使资金充裕或不再需要设备，我方也须承担全部租期的融资成本。
    note:
      en: We ask for a right to settle early.
      zh: 建议允许承租方提前结清。
    wording:
      heading:
        en: Early Settlement
        zh: 提前结清
      add:
        en: <us> may settle early on 30 days' notice by paying the rent due and the outstanding capital, without future finance charges.
        zh: <us>提前三十日书面通知<them>的，可以提前结清到期租金和剩余租赁本金，未到期的租赁利息不再计收。
    examples:
      fail:
        - 本合同为融资租赁合同。
        - This is a finance lease.
      pass:
        - <us>可提前结清融资租赁款项。
        - <us> may prepay this finance lease.

  finance-late-charges:
    title:
      en: Late rent bears both interest and a penalty
      zh: 迟付租金既计息又收违约金
    provision: [late-payment, interest, liquidated-damages]
    protects: tenant
    severity: medium
    about:
      mentions:
        - (迟延|延迟|逾期|延付|迟付)…利息…(加收|另|还|并)…(违约金|滞纳金|滞付金|罚息)
        - (late|overdue) … interest … (in addition|plus|together with) ~ (late (fee|charge)|penalty)
      unless:
        - (不足)
    preferred: absent
    reason:
      en: We would pay twice for one delay.
      zh: 同一笔迟付款项被重复计费，合计成本没有上限。
    note:
      en: One delay should bear one charge.
      zh: 同一笔迟付款项不宜重复计收利息和违约金。
    wording:
      add:
        en: Notwithstanding the foregoing, only the higher of those charges applies to any one sum.
        zh: 但就同一笔迟付款项，利息与违约金仅按较高的一项计收。
    examples:
      fail:
        - <us>迟延付租的，除计收利息外，每日加收万分之三的滞纳金。
        - Overdue rent bears interest, plus a late fee.
      pass:
        - <us>迟延付租的，应支付利息。
        - Overdue rent bears interest.

  finance-end-of-term:
    title:
      en: Who owns it at the end is not settled
      zh: 未约定期满后租赁物的归属
    provision: [title-and-risk, surrender]
    protects: [tenant, landlord]
    severity: medium
    only if:
      - (融资租赁|售后回租)
      - (finance lease|financial lease|hire purchase)
    preferred:
      mentions:
        - (留购|名义(货价|价款|价格)|所有权~(转移|转让|转归|移转)|产权~转)
        - (期满|届满)…(归~所有|退还|返还|退回)
        - (option to (purchase|buy)|purchase option|title ~ (pass*|transfer*)|return the)
    reason:
      en: Unless the contract says otherwise it stays the lessor's, though the rent has paid for it.
      zh: 没有约定的，期满后租赁物仍归出租人，与租金的计算基础可能不符。
    note:
      en: Please state what becomes of the equipment when the term ends.
      zh: 请明确期满后留购、续租或返还的安排及价格。
    basis: cn-civil-code 757
    examples:
      fail:
        - 本合同为融资租赁合同。
        - This is a finance lease.
      pass:
        - 融资租赁期满，<us>可以留购。
        - This finance lease gives <us> an option to purchase.

  penalty-cap:
    title:
      en: The penalty on us runs without limit
      zh: 我方的按日违约金没有上限
    provision: liquidated-damages
    protects: [tenant, landlord]
    severity: low
    about:
      says:
        - (每~(日|天)|按日)…(违约金|滞纳金|滞付金|罚款|罚金)
        - (late (fee|charge)|penalty) … (per|each|every|a) day
      by: us
      unless:
        - (占用费|占有使用费|腾退|搬|返还|交还)
    preferred:
      capped: true
    reason:
      en: A charge that accrues day by day can overtake the sum that is owed.
      zh: 违约金逐日累加且不封顶，拖延稍久即可能超过欠款本身。
    note:
      en: We propose an overall limit on this charge.
      zh: 建议为按日计算的违约金设定上限。
    wording:
      add:
        en: That charge shall not exceed one month's rent in total.
        zh: 按日计算的违约金累计不超过一个月的租金。
    examples:
      fail:
        - <us>逾期付租的，每日按欠款的万分之五支付违约金。
        - <us> shall pay a late fee of $50 per day.
      pass:
        - <us>逾期的，每日按万分之五支付违约金，最高不超过欠款的5%。
        - <us> shall pay a late fee of $50 per day, up to a maximum of $200.

  lease-no-deposit:
    title:
      en: No deposit or other security
      zh: 没有押金或其他担保
    provision: [deposit, security]
    protects: landlord
    severity: high
    preferred:
      mentions:
        - (押金|保证金|履约金|担保|保证人|押(一|二|两|三))
        - (deposit|guarant*|letter of credit)
    reason:
      en: If the tenant leaves owing rent or having done damage, we hold nothing to set against it.
      zh: 承租方欠租、损坏租赁物或擅自离开时，我方没有可供抵扣的款项。
    note:
      en: We ask for the usual deposit.
      zh: 建议按惯例收取押金。
    wording:
      heading:
        en: Deposit
        zh: 押金
      add:
        en: Before handover <us> is entitled to a deposit of one month's rent from <them>, which it may apply to any sum due and shall otherwise return when the lease ends.
        zh: <them>应在交付前向<us>支付相当于一个月租金的押金。<us>有权从中扣除欠付的租金、费用和赔偿金，余额在<them>返还<premises>后无息退还。
    examples:
      fail:
        - <them>按月支付租金。
        - <them> shall pay rent monthly.
      pass:
        - <them>应支付押金五千元。
        - <them> shall pay a deposit of $900.

  lease-deposit-use:
    title:
      en: The deposit need not be topped up
      zh: 押金扣除后无须补足
    provision: deposit
    protects: landlord
    severity: low
    about:
      mentions:
        - (押金|保证金|履约金)
        - deposit
    preferred:
      mentions:
        - (补足|补齐|补交|补缴|补充~(押金|保证金))
        - (replenish*|restore|top* up|make up)
    reason:
      en: Once we draw on the deposit, the rest of the term is unsecured.
      zh: 押金一经抵扣，剩余租期便没有担保。
    note:
      en: The deposit should be kept at its full amount.
      zh: 建议明确押金的抵扣和补足。
    wording:
      add:
        en: <us> may apply the deposit to any sum due, and <them> shall restore it within 10 days after notice.
        zh: <us>有权从<deposit>中扣除<them>欠付的款项，<them>应在收到通知后十日内补足。
    examples:
      fail:
        - <them>应支付押金五千元。
        - <them> shall pay a deposit of $900.
      pass:
        - 押金扣除后<them>应在五日内补足。
        - <them> shall replenish the deposit on demand.

  lease-arrears-termination:
    title:
      en: We have no stated right to terminate for arrears
      zh: 承租方欠租时我方没有约定的解除权
    provision: termination
    protects: landlord
    severity: high
    preferred:
      mentions:
        - (拖欠|欠付|欠缴|欠交|欠租|逾期|迟延|不支付|未支付|未付|未按|不按|未能|不交|不付)…(解除|终止|收回|取回)
        - (解除|终止|收回|取回)…(拖欠|欠付|欠缴|欠交|欠租|不支付|未支付|不按~(付|交)|未按~(付|交)|逾期~(付|交|缴))
        - (unpaid|arrears|fails to pay|non-payment|default*|breach*) … (terminate|re-enter|forfeit|repossess|end this)
        - (terminate|re-enter|forfeit|repossess) … (unpaid|arrears|fails to pay|non-payment|default*|breach*)
        - (拖欠|欠付|欠缴|欠交)~(租金|房租)~(达|满|超过|累计)~<period>(的|)(;|。)
    reason:
      en: We would have to rely on the general law, with demands and delay, to recover the property from a tenant who does not pay.
      zh: 承租方欠租、擅自转租或改变用途时，我方只能依法定条件催告解除，收回周期长。
    note:
      en: We ask for the usual grounds for ending the lease.
      zh: 建议补充承租方严重违约时的解除和收回条款。
    basis: cn-civil-code 722
    wording:
      heading:
        en: Termination for Default
        zh: 违约解除
      add:
        en: <us> may terminate and recover <premises> if rent is 30 days overdue, or if <them> does not remedy another material breach within 30 days after notice.
        zh: <them>拖欠租金超过三十日，或擅自转租、改变用途、严重损坏<premises>的，<us>有权解除<contract>、收回<premises>并要求赔偿损失。
    examples:
      fail:
        - <them>按月支付租金。
        - <them> shall pay rent monthly.
      pass:
        - <them>拖欠租金一个月的，<us>有权解除合同。
        - If rent is unpaid for 14 days, <us> may terminate.
        - 欠付房租累计超过十五日的；

  lease-late-rent:
    title:
      en: Late rent costs the tenant nothing
      zh: 逾期付租没有违约金
    provision: [late-payment, liquidated-damages]
    protects: landlord
    severity: medium
    preferred:
      mentions:
        - (逾期|迟延|延迟|拖欠|欠付|未按|不按|过期|迟付|延付)…(违约金|滞纳金|利息|罚息|滞付金|罚金)
        - (late|overdue|unpaid|not paid|arrears) … (interest|charge|fee)
        - interest … (late|overdue|unpaid|not paid|arrears)
    reason:
      en: The tenant has no reason to pay on time.
      zh: 迟付没有成本，难以督促承租方按时付租。
    note:
      en: We propose a modest charge on late rent.
      zh: 建议约定逾期付租的违约金。
    wording:
      heading:
        en: Late Payment
        zh: 逾期付款
      add:
        en: <them> shall pay interest on overdue sums at 1% a month, or the highest lawful rate if lower.
        zh: <them>逾期支付租金或其他费用的，每逾期一日，应按欠付金额的万分之五向<us>支付违约金。
    examples:
      fail:
        - <them>按月支付租金。
        - <them> shall pay rent monthly.
      pass:
        - <them>逾期付租的，每日按万分之五支付违约金。
        - Overdue rent bears interest at 8% a year.

  lease-free-exit:
    title:
      en: The tenant may leave at no cost
      zh: 承租方可提前退租而不担责
    provision: [termination, liquidated-damages]
    protects: landlord
    severity: high
    about:
      says:
        - <them>~(可以|可|有权)~(随时|提前)~(退租|退房|解除|终止)
        - (退租|退房|房时)~(须|应|需)~提前
        - <them>~提前~通知…(即可|可以|可)~(退租|退房|解除|终止)
        - <them> may ~ (terminate|end|cancel) … (at any time|for convenience|for any reason|(on|by giving|upon) ~ notice)
      by: [them, unstated]
      unless:
        - (违约金|不予退还|不退|赔偿|补偿|<us>~(违|未|不|逾期)|不可抗|无法~使用)
        - (fee|penalty|forfeit*|breach|default|fails|destroyed|casualty|anniversary)
    preferred: absent
    reason:
      en: The fixed term gives us no assured rent, and we bear the empty months.
      zh: 固定租期失去保障，空置和重新招租的损失由我方承担。
    note:
      en: An early exit should cover the cost of finding another tenant.
      zh: 提前退租宜适当补偿空置损失。
    wording:
      add:
        en: If <them> so ends the lease early and <us> is not in breach, <them> shall pay <us> two months' rent.
        zh: <them>因自身原因提前退租的，应向<us>支付相当于两个月租金的违约金。
    examples:
      fail:
        - <them>可以随时退租。
        - <them> may terminate this Lease at any time.
      pass:
        - <them>可以提前退租，但应支付两个月租金的违约金。
        - <them> may terminate this Lease at any time on paying a fee of two months' rent.

  lease-subletting:
    title:
      en: Subletting is not controlled
      zh: 未限制转租
    provision: [subletting, anti-assignment]
    protects: landlord
    severity: medium
    preferred:
      mentions:
        - (不得|禁止|严禁|不准|未经|擅自|私自|无权)…(转租|分租|转借|转让)
        - (转租|分租|转让)…(同意|批准)
        - (同意|批准)…(转租|分租)
        - (not|no|without) … (sublet*|subleas*|underlet*|assign*|part with)
        - (sublet*|subleas*|underlet*) … consent
    reason:
      en: We could find a stranger in possession, whom we did not choose and cannot easily remove.
      zh: 租赁物可能被交给我方不了解的第三人使用，损坏和清退的风险增加。
    note:
      en: Subletting should need the owner's consent.
      zh: 转租应事先取得出租方同意。
    basis: cn-civil-code 716
    wording:
      heading:
        en: Subletting
        zh: 转租
      add:
        en: <them> shall not assign, sublet or part with possession of <premises> without <us>'s written consent.
        zh: 未经<us>书面同意，<them>不得将<premises>转租、转借或以其他方式交由第三人使用。
    examples:
      fail:
        - <them>可以自行转租。
        - <them> shall pay rent monthly.
      pass:
        - <them>不得擅自转租。
        - <them> shall not sublet the premises.

  lease-use:
    title:
      en: The use is not limited
      zh: 未限定用途
    provision: scope
    protects: landlord
    severity: medium
    preferred:
      mentions:
        - (用途|用于|用作|仅供|作为~使用|作~之用|使用性质|经营范围|违法|非法)
        - (permitted use|only (for|as)|solely (for|as)|not ~ use|unlawful|illegal|use ~ (for|as))
        - for ~ (use|purposes)
        - (居住|办公|住宅)
    reason:
      en: The tenant could put it to a hazardous or unlawful use for which the owner is held to account.
      zh: 承租方用于违法或危险用途时，我方可能被追责，也缺少解约依据。
    note:
      en: The lease should limit use to what is lawful and agreed.
      zh: 建议明确用途并禁止违法使用。
    basis: cn-civil-code 711
    wording:
      heading:
        en: Use
        zh: 用途
      add:
        en: <them> shall use <premises> only for lawful purposes for which it is suited, and shall not change that use without <us>'s written consent.
        zh: <them>应按<premises>的性质合法使用；未经<us>书面同意不得改变用途，不得用于违法活动或存放危险物品。
    examples:
      fail:
        - <them>按月支付租金。
        - <them> shall pay rent monthly.
      pass:
        - 房屋用途为办公。
        - <them> shall use the premises only as an office.

  lease-alterations:
    title:
      en: Alterations are not controlled
      zh: 装修改造及其期满处理没有约定
    provision: [repairs, surrender]
    protects: landlord
    severity: medium
    only if:
      - (房屋|房产|商铺|铺位|厂房|写字楼|公寓|仓库|住宅)
      - (premises|apartment|dwelling)
    preferred:
      mentions:
        - (装修|装饰|添附|改建|改造|增设|增添)…(恢复|归~所有|不予补偿|不作补偿|折价|无偿)
        - 恢复(原状|到|至)
        - (alter*|improvement*|fit-out) … (consent|approv*|remov*|reinstat*|restor*)
        - (consent|approv*) … (alter*|improvement*)
    reason:
      en: When the lease ends we could be left with the tenant's works, or a claim for their cost.
      zh: 租赁结束时，装修由谁拆除、是否补偿容易发生争议。
    note:
      en: We suggest settling now what happens to alterations.
      zh: 建议明确装修的审批及租赁结束时的处理。
    basis: cn-civil-code 715
    wording:
      heading:
        en: Alterations
        zh: 装修
      add:
        en: <them> shall not alter <premises> without <us>'s written consent, and shall remove its alterations when the lease ends if <us> so requires.
        zh: <them>装修或改造须经<us>书面同意。租赁期满或因<them>原因解除合同的，已形成附合的装修无偿归<us>所有，<us>也可要求<them>恢复原状。
    examples:
      fail:
        - <them>承租房屋。
        - <them> rents the premises.
      pass:
        - 房屋装修在期满后归<us>所有。
        - <them> shall not alter the premises without consent.
    about:
      mentions:
        - (装修|装饰|添附|改建)
        - (alter*|improvement*)
    required: true

  lease-holding-over:
    title:
      en: Nothing happens if the tenant does not give it back
      zh: 逾期返还没有约定后果
    provision: surrender
    protects: landlord
    severity: medium
    preferred:
      mentions:
        - (逾期|未按|不按|拒不|迟延|延迟|到期不|期满不|超期|超时)~(返还|交还|腾|搬|迁|归还|交回|还车|退还|不还|退房)…(费|违约金|租金|倍)
        - (占用费|占有使用费|留购|融资租赁)
        - (hold* over|holdover|remains in (possession|occupation)|fails to (vacate|return|surrender)|late return|finance lease)
    reason:
      en: A tenant who stays on would owe no more than the rent, and we could not clear what it leaves.
      zh: 期满后承租方继续占用的，没有占用费标准，遗留物品也无权处理。
    note:
      en: We propose a charge for late return, and a way to deal with what is left.
      zh: 建议约定返还期限、占用费和遗留物品的处理。
    basis:
      - cn-civil-code 733
      - cn-civil-code 734
    wording:
      heading:
        en: Holding Over
        zh: 逾期返还
      add:
        en: If <them> does not give back <premises> when the lease ends, it shall pay one and a half times the rent until it does, and no new tenancy arises.
        zh: 租赁期满或合同解除后，<them>应及时返还<premises>；逾期返还的，按日租金的两倍支付占用费，且不视为续租。遗留物品经催告十日内仍未取走的，<us>有权处置。
    examples:
      fail:
        - <them>应在期满时返还房屋。
        - <them> shall pay rent monthly.
      pass:
        - <them>逾期腾退的，应支付占用费。
        - If <them> holds over it shall pay double rent.
    about:
      mentions:
        - (期满|届满|终止|解除)…(返还|交还|腾退|搬出|迁出|归还)~(房屋|车辆|场地|商铺|厂房|租赁物|<us>)
        - (surrender|vacate|yield up)
    required: true

  lease-outgoings:
    title:
      en: It is not said who pays the running costs
      zh: 水电、物业等费用由谁承担不明
    provision: [payment, price]
    protects: [tenant, landlord]
    severity: medium
    only if:
      - (房屋|房产|商铺|铺位|厂房|写字楼|公寓|仓库|住宅)
      - (premises|apartment|dwelling)
    preferred:
      mentions:
        - (水电|水费|水、电|水、暖|水,电|物业费|物业管理费|物业服务费|公用事业|能源费)
        - (utilit*|electricity|outgoings|service charge)
        - operating (expenses|costs)
    reason:
      en: Unpaid bills stay with the property, and each side will say that they are the other's.
      zh: 水电、供暖、物业等费用没有分担约定，欠费时容易发生争议。
    note:
      en: We suggest stating who pays for utilities and services.
      zh: 建议明确各项费用的承担。
    examples:
      fail:
        - <them>与<us>就房屋租赁达成协议。
        - <them> and <us> agree to a lease of the premises.
      pass:
        - 房屋的水电费由承租方承担。
        - The tenant shall pay for utilities at the premises.

  lease-tenant-damage:
    title:
      en: The tenant does not answer for damage and accidents
      zh: 未约定承租方对损坏和事故的责任
    provision: [indemnity, repairs]
    protects: landlord
    severity: medium
    preferred:
      mentions:
        - (损坏|毁损|损毁|灭失|丢失|缺损|事故|损害)…(赔偿|修复|<them>~(承担|负责))
        - (赔偿|承担|负责)…(损坏|毁损|灭失|事故|安全责任)
        - (damage*|injur*|loss) … (caused by|arising from) … (<them>|use)
        - <them> … (liable|responsible|indemnif*|make good|repair|pay|bear*) … (damage*|loss)
        - <them> ~ indemnif*
        - (被盗|报废)…赔偿
    reason:
      en: We would have to prove our claim under the general law, and could be pursued for accidents on the property.
      zh: 租赁物被损坏或发生安全事故时，我方缺少明确的索赔依据，还可能被第三人追责。
    note:
      en: The tenant should answer for damage and accidents that it causes.
      zh: 建议明确承租方的保管和安全责任。
    basis: cn-civil-code 714
    wording:
      heading:
        en: Damage
        zh: 保管与安全责任
      add:
        en: <them> shall make good any damage, and indemnify <us> against any claim, caused by its use of <premises>, fair wear excepted.
        zh: <them>应妥善保管和安全使用<premises>；因其使用或保管不当造成毁损、灭失或人身、财产损害的，由<them>负责修复或赔偿。
    examples:
      fail:
        - <them>按月支付租金。
        - <them> shall pay rent monthly.
      pass:
        - <them>损坏房屋的，应予赔偿。
        - <them> is liable for any damage to the premises.

  lease-tenant-self-repair:
    title:
      en: The tenant may repair at our cost, unchecked
      zh: 承租方可自行维修并向我方索费
    provision: [repairs, set-off]
    protects: landlord
    severity: medium
    about:
      says:
        - <them>(可以|可|有权)~(自行|代为|代)~(维修|修理|修缮)
        - <them> may … (repair*|do the work) … (deduct|set off|<us>'s (cost|expense))
      unless:
        - (<period>|合理费用|凭证|发票|票据)
        - (reasonable cost*)
    preferred: absent
    reason:
      en: With no waiting time and no check on cost, we would pay whatever the tenant chooses to spend.
      zh: 没有等待期限和费用标准，承租方可自行决定维修并要求我方付款或抵扣租金。
    note:
      en: The owner should have notice first, and the cost should be reasonable.
      zh: 代为维修前应先通知出租方，费用应合理并有凭证。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall first give <us> 10 days' written notice, and may recover only reasonable, documented costs.
        zh: 但除紧急情况外，<them>应先书面通知<us>并给予十日的维修期，费用以合理且有凭证的为限。
    examples:
      fail:
        - <them>可以自行修理，费用由<us>承担。
        - <them> may make repairs and deduct the cost from the rent.
      pass:
        - <us>七日内未维修的，<them>可以自行修理。
        - After 10 days' notice <them> may make repairs at <us>'s cost.

  lease-flat-renewal:
    title:
      en: It renews with no review of the rent
      zh: 续期时不能调整租金
    provision: [renewal-term, rent]
    protects: landlord
    severity: medium
    about:
      says:
        - 自动(续|延|顺延)
        - (续租|续约)…(租金不变|原条件|原租金)
        - (renew*|extend*) … (same (rent|terms))
        - (automatically (renew*|extend*)|renews automatically)
    preferred:
      mentions:
        - (续|延)…租金~(协商|另|调整|重新|递增|上浮)
        - 租金…(递增|上浮)
        - rent … (market|increase*|review*|adjust*)
    reason:
      en: The rent could stay at today's level for as long as the tenant stays.
      zh: 合同可按原租金一再延续，我方无法随市场调整。
    note:
      en: The rent should be reviewed on each renewal.
      zh: 续期的租金宜由双方另行商定。
    wording:
      add:
        en: Notwithstanding the foregoing, the rent for each renewal shall be adjusted to the market rent.
        zh: 但续期的租金由双方参照市场水平另行商定，未能商定的，<contract>期满终止。
    examples:
      fail:
        - 期满后本合同自动延长一年。
        - This Lease shall automatically renew for one year.
      pass:
        - 期满后自动续期，续期租金另行协商。
        - This Lease shall automatically renew, and the rent shall be reviewed.

  lease-rent-free-clawback:
    title:
      en: The rent-free period is kept even on early exit
      zh: 提前解约时免租期租金不能追回
    provision: [rent, termination]
    protects: landlord
    severity: low
    about:
      mentions:
        - (免租期|免租金|装修免租)
        - (rent-free|free rent)
    preferred:
      mentions:
        - (补交|补缴|补付|补足|追回|追缴|支付|返还)~免租
        - 免租…(补交|补缴|补付|追回|取消)
        - (repay*|claw*|recover|recapture) … (rent-free|free rent|abated)
        - (rent-free|free rent|abated rent) … (repa*|become* due)
    reason:
      en: We give the free period for a full term, and would lose it if the tenant left early.
      zh: 免租优惠以履行完整租期为前提，承租方提前退出时我方白白损失该期间租金。
    note:
      en: The concession assumes that the lease runs its term.
      zh: 免租优惠宜以租期履行完毕为条件。
    wording:
      add:
        en: If the lease ends early through <them>'s default, <them> shall pay the rent for the rent-free period.
        zh: 因<them>原因导致<contract>提前解除的，<them>应补交免租期的租金。
    examples:
      fail:
        - <us>给予<them>两个月免租期。
        - The first two months are rent-free.
      pass:
        - <them>提前退租的，应补交免租期租金。
        - On default <them> shall repay the rent-free amount.

  lease-registered-address:
    title:
      en: The tenant need not move its registered address
      zh: 未要求迁出注册地址
    provision: [surrender, post-termination-services]
    protects: landlord
    severity: low
    only if:
      - (写字楼|办公|商铺|厂房)
    not if:
      - (租赁|承租|出租)(的|)(车辆|汽车|设备|机械|船舶)
    preferred:
      mentions:
        - (注册|登记|工商|营业执照|证照)…(迁出|注销|变更|迁移)
        - (迁出|注销|变更)…(注册|登记)地址
    reason:
      en: A company still registered at the address keeps the next tenant from registering there.
      zh: 原承租方的注册地址不迁出，新承租方将无法办理登记，影响再次出租。
    note:
      en: Please move any registration when the lease ends.
      zh: 请在租赁结束后及时迁出注册地址。
    wording:
      heading:
        zh: 注册地址迁出
      add:
        zh: <them>以<premises>作为注册或经营地址的，应在租赁关系终止后三十日内办妥迁出或注销手续。
    examples:
      fail:
        - <them>承租写字楼。
      pass:
        - <them>应在退还写字楼后将注册地址迁出。

  hire-fines:
    title:
      en: Traffic fines are not put on the hirer
      zh: 未约定交通违法的处理
    provision: [indemnity, liquidated-damages]
    protects: landlord
    severity: medium
    only if:
      - (租赁车辆|租车|还车|提车|车牌|汽车租赁|车辆租赁)
      - (vehicle (hire|rental|lease)|hires the vehicle)
    preferred:
      mentions:
        - (违章|交通违法|罚单|扣分|记分)
        - (fines|traffic (offence*|violation*)|penalty charge*)
    reason:
      en: Fines go to the registered owner, often after the vehicle is back.
      zh: 违法记录登记在车主名下，且往往在还车后才能查到。
    note:
      en: The hirer should deal with offences committed during the hire.
      zh: 租赁期间的交通违法应由承租方处理。
    wording:
      heading:
        en: Fines
        zh: 交通违法
      add:
        en: <them> shall pay all fines and tolls incurred during the hire, whenever they are notified.
        zh: 租赁期间因<them>使用车辆发生的交通违法，由<them>接受处理并承担罚款；还车后发现的，亦同。
    examples:
      fail:
        - <them>向<us>租车一辆。
        - <us> hires the vehicle to <them>.
      pass:
        - 租车期间的违章由<them>处理。
        - <us> hires the vehicle to <them>, who pays all fines.

  finance-registration:
    title:
      en: Our title is not to be registered
      zh: 未约定办理融资租赁登记
    provision: [title-and-risk, security]
    protects: landlord
    severity: high
    only if:
      - (融资租赁|售后回租|留购)
      - (finance lease|financial lease|hire purchase)
    preferred:
      mentions:
        - (融资租赁|所有权|抵押|统一|权属)~登记
        - (中登网|登记公示)
        - (financing statement*|ucc|ppsr|regist* ~ (interest|title|ownership))
    reason:
      en: Unregistered, our ownership may not hold against someone who buys the equipment from the lessee or lends on it.
      zh: 未经登记，承租方转卖或抵押租赁物时，我方的所有权不能对抗善意第三人。
    note:
      en: We ask for help in registering the lessor's title.
      zh: 请配合办理融资租赁登记。
    basis: cn-civil-code 745
    wording:
      heading:
        en: Registration
        zh: 登记
      add:
        en: <us> may register its interest in <premises>, and <them> shall sign whatever that requires.
        zh: <us>有权就<premises>办理融资租赁登记并设置所有权标识，<them>应予配合。
    examples:
      fail:
        - 本合同为融资租赁合同。
        - This is a finance lease.
      pass:
        - 双方应办理融资租赁登记。
        - <us> may file a financing statement for this finance lease.

  finance-acceleration:
    title:
      en: We cannot call in the remaining rent
      zh: 承租方违约时不能要求付清全部租金
    provision: [termination, late-payment]
    protects: landlord
    severity: high
    only if:
      - (融资租赁|售后回租|留购)
      - (finance lease|financial lease|hire purchase)
    preferred:
      mentions:
        - (加速到期|提前到期|立即到期)
        - (付清|支付|偿还|清偿|追索|偿付)~(全部|所有|未到期|剩余)~租金
        - (accelerat*)
        - (all|remaining|future) ~ (rent|rental*) … (due|payable)
    reason:
      en: After a default we could claim only each instalment as it falls due, or take back used equipment.
      zh: 承租方欠租或资信恶化时，我方缺少宣布全部租金到期的约定依据。
    note:
      en: We ask for the usual right to accelerate on default.
      zh: 建议补充租金加速到期的约定。
    basis: cn-civil-code 752
    wording:
      heading:
        en: Acceleration
        zh: 加速到期
      add:
        en: If <them> does not pay overdue rent within 15 days after notice, or becomes insolvent, <us> may declare all remaining rent due.
        zh: <them>欠付租金经催告后十五日内仍未支付，或擅自处分<premises>、进入破产程序的，<us>有权要求其立即付清全部未付租金。
    examples:
      fail:
        - 本合同为融资租赁合同。
        - This is a finance lease.
      pass:
        - 融资租赁租金逾期的，<us>可宣布加速到期。
        - On default under this finance lease all remaining rent is due.

  finance-lessor-exposed:
    title:
      en: We are not cleared of the equipment's defects
      zh: 未排除出租方的瑕疵担保责任
    provision: [warranty, title-and-risk]
    protects: landlord
    severity: medium
    only if:
      - (融资租赁|售后回租|留购)
      - (finance lease|financial lease|hire purchase)
    preferred:
      mentions:
        - (质量|瑕疵|性能|不符)…(不承担|不负|概不|无关|由<them>)
        - <us>~(不承担|不负|不作)…(质量|瑕疵)
        - (no warrant*|not (be |)(liable|responsible)|disclaims|as is)
    reason:
      en: We only fund the purchase, yet the lessee could withhold rent over the supplier's faults.
      zh: 我方只提供融资，承租方却可能以设备质量为由拒付租金。
    note:
      en: The lessee chose the equipment and should look to its supplier.
      zh: 租赁物由承租方选定，质量问题宜向出卖人主张。
    basis: cn-civil-code 747
    wording:
      heading:
        en: Selection
        zh: 租赁物瑕疵
      add:
        en: <them> chose <premises> and its supplier. <us> is not liable for any defect or delay in delivery, and rent remains payable.
        zh: <premises>及出卖人由<them>自主选定。<premises>存在瑕疵或迟延交付的，由<them>向出卖人索赔，<us>予以协助但不承担责任，租金支付不受影响。
    examples:
      fail:
        - 本合同为融资租赁合同。
        - This is a finance lease.
      pass:
        - 融资租赁物的质量问题由<them>向出卖人索赔。
        - <us> gives no warranty under this finance lease.

  lease-foreign-currency:
    title:
      en: Rent is priced in a foreign currency
      zh: 租金以外币计价结算
    provision: [rent, payment]
    protects: [tenant, landlord]
    severity: medium
    law: China
    only if:
      - (房屋|房产|商铺|厂房|写字楼|公寓|住宅)
    about:
      mentions:
        - 租金…(美元|港币|港元|欧元|日元|外币|外汇)
      unless:
        - 折~人民币
    preferred: absent
    reason:
      en: Payments within China must generally be priced and made in renminbi.
      zh: 境内交易原则上不得以外币计价结算，该约定可能无法履行并招致处罚。
    note:
      en: We suggest stating the rent in renminbi.
      zh: 建议租金以人民币计价和支付。
    examples:
      fail:
        - 房屋租金以美元支付。
      pass:
        - 房屋租金以人民币支付。
