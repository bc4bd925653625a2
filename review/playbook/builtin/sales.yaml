# A sale of goods, for the seller.
name:
  en: Sales
  zh: 销售（卖方）
  pt: Venda
extends: general
rules:
  risk-after-delivery:
    title:
      en: Risk stays with us after delivery
      zh: 交货后风险仍由我方承担
    provision: title-and-risk
    protects: seller
    severity: high
    about:
      says:
        - 验收(合格|通过)(之|)前…风险…<us>承担
        - 风险…验收(合格|通过)(之|)(前~<us>承担|(后|时)~(转移|<them>))
        - risk … (until|upon|on|after) ~ (acceptance|accepted|inspection|resale|sale to)
    preferred: absent
    reason:
      en: The goods would be in their hands and at our risk, for as long as they put off accepting them.
      zh: 货物已在对方控制之下，风险却仍在我方，且随验收拖延而延长。
    note:
      en: Risk should pass with possession.
      zh: 货物交付后由贵方保管，风险宜自交付时转移。
    basis: cn-civil-code 604
    wording:
      change:
        '[(<them>|)(质量|最终|)验收(合格|通过)(之|)前]…风险': 交付前
        风险…[验收(合格|通过)](之|)(前|后|时): 交付
        risk … (until|upon|on|after) [(final |)acceptance]: delivery
      add:
        en: Notwithstanding the foregoing, <them> bears any loss or damage that occurs while <goods> are in its possession.
        zh: 但<goods>交付后因保管不善或其他非<us>原因造成的毁损、灭失，由<them>承担。
    examples:
      fail:
        - <them>验收合格前，货物的一切风险由<us>承担。
        - Risk passes to <them> on acceptance.
      pass:
        - 货物的风险自交付时转移。
        - Risk passes to <them> on delivery.

  when-risk-passes:
    title:
      en: It is not said when risk passes
      zh: 未约定风险何时转移
    provision: [title-and-risk, delivery]
    protects: seller
    severity: low
    not if:
      - (商品房|房屋|房产|电力|热力)
    preferred:
      mentions:
        - (risk|incoterms|fob|cif|dap|ddp|exw|fca|cpt|cip|cfr|daf|ddu)
        - (风险|到岸价|离岸价)
    reason:
      en: Loss in transit, or while they delay taking the goods, could be put down to us.
      zh: 运输途中或对方迟延受领期间的损失，可能被归于我方。
    note:
      en: We propose to state when risk passes.
      zh: 建议明确货物风险的转移时间。
    basis: cn-civil-code 605
    wording:
      heading:
        en: Risk
        zh: 风险转移
      add:
        en: Risk in <goods> passes to <them> on delivery, or when it wrongly fails to take delivery.
        zh: <goods>毁损、灭失的风险自交付时转移给<them>；<them>迟延受领的，自应当受领之日转移。
    examples:
      fail:
        - <us> shall deliver the goods.
        - <us>应按期交货。
      pass:
        - Risk passes on delivery.
        - 风险自交付时转移。
    only if:
      - (goods|products|equipment|materials|deliver*) … (ship*|deliver*|order*)
      - deliver* … (goods|products|equipment)
      - (货|产品|设备)

  retention-of-title:
    title:
      en: We part with ownership before we are paid
      zh: 未约定所有权保留
    provision: [title-and-risk, payment]
    protects: seller
    severity: medium
    only if:
      - (验收|到货|交货|交付|收货)~后~(支付|付清|付款|结算)
      - (质保金|尾款|余款|月结)
      - (invoice|net)
    preferred:
      mentions:
        - (retain*|reserve*) ~ (title|ownership|security interest)
        - (title|ownership|property) … (paid|payment)
        - 所有权…(保留|付清|属于<us>|归<us>)
        - 保留~所有权
    reason:
      en: If they fail before paying, we are an ordinary creditor and cannot take the goods back.
      zh: 对方未付清货款即取得所有权，其资不抵债时我方不能取回货物。
    note:
      en: We propose to keep title until the price is paid.
      zh: 建议约定货款付清前由我方保留所有权。
    basis: cn-civil-code 641
    wording:
      heading:
        en: Title
        zh: 所有权保留
      add:
        en: Title to <goods> remains with <us> until they are paid for in full.
        zh: <them>付清全部价款前，<goods>的所有权仍归<us>。
    examples:
      fail:
        - <them> shall pay each invoice in 30 days.
        - <them>于验收后十日内支付货款。
      pass:
        - Title passes when the invoice is paid.
        - 验收后十日内支付货款，付清前<us>保留所有权。

  objection-period:
    title:
      en: They may complain about quality at any time
      zh: 没有质量异议期限
    provision: acceptance
    protects: seller
    severity: medium
    law: China
    preferred:
      mentions:
        - (异议|索赔)…(<period>|期限)
        - (<period>|期限)…(异议|索赔)
        - 视为~(合格|符合)
    reason:
      en: With no agreed period, they can raise defects for up to two years, usually when payment is due.
      zh: 未约定检验期限的，对方最长可在两年内提出质量异议，常被用作拒付的理由。
    note:
      en: We propose a period for objections.
      zh: 建议约定数量和质量的异议期限。
    basis: cn-civil-code 621
    wording:
      heading:
        en: Objections
        zh: 异议期限
      add:
        zh: <them>对数量、外观的异议应在收货时提出，对质量的异议应在收货后十五日内书面提出；逾期未提出的，视为符合约定。
    examples:
      fail:
        - <us>应按期交货。
      pass:
        - <them>应在收货后7日内提出异议。

  taking-delivery:
    title:
      en: Nothing happens if they will not take the goods
      zh: 对方拒收或迟延受领没有后果
    provision: delivery
    protects: seller
    severity: medium
    law: China
    about:
      says:
        - (交货|送货|运抵|运至|提货|签收)
      not with: (逾期|迟延|违约)
    preferred:
      mentions:
        - (拒收|拒绝~(收货|接货|接收|签收|提货)|逾期(提货|收货|接货)|迟延(受领|提货|收货))…(视为|违约金|保管|仓储|赔偿|承担)
        - (签收人|收货人)~(为|:)
    reason:
      en: They can hold up delivery, and so payment, by not signing, and later deny that whoever signed had authority.
      zh: 对方拖延签收即可推迟付款；未指定签收人的，事后还可能否认收货。
    note:
      en: We propose to settle who signs for the goods, and what follows if nobody does.
      zh: 建议明确签收的效力及拒收、迟延受领的后果。
    basis: cn-civil-code 589
    wording:
      add:
        zh: <them>无正当理由拒收或迟延受领的，视为<us>已交付，增加的保管、运输费用由<them>承担。
      heading:
        en: Taking Delivery
        zh: 受领
    examples:
      fail:
        - <us>应送货至<them>仓库。
      pass:
        - <us>应送货至<them>仓库。<them>无故拒收的，视为已交付。

  orders-changed:
    title:
      en: They may change or cancel orders for free
      zh: 对方可变更或取消订单而不补偿
    provision: [amendment, termination]
    protects: seller
    severity: medium
    about:
      mentions:
        - may ~ (cancel|reschedule|change|reduce|modify) ~ order*
        - order* may be (cancel*|changed|rescheduled)
        - (变更|调整|增减|取消)~(数量|规格|订单|型号)
      by: [them, unstated]
      unless:
        - (reimburs*|costs incurred|cancellation (fee|charge)|consent)
        - (补偿|赔偿|损失|书面同意|协商一致)
    preferred: absent
    reason:
      en: We would be left with materials and stock made for them.
      zh: 我方已备的材料和成品将成为损失，交期也得不到顺延。
    note:
      en: Costs already incurred should be covered if an order changes.
      zh: 变更或取消订单的，应补偿我方已发生的成本并顺延交期。
    wording:
      add:
        en: <them> shall pay for finished goods, work in progress and committed materials that result from any such change.
        zh: 由此造成的备料、生产等损失由<them>承担，交货期相应顺延。
    examples:
      fail:
        - <them> may cancel any order at any time.
        - <them>可以变更产品数量。
      pass:
        - <them> may cancel an order if it reimburses our costs.

  free-returns:
    title:
      en: They may send back good stock
      zh: 对方可无理由退货
    provision: [acceptance, warranty]
    protects: seller
    severity: high
    about:
      says:
        - may … (return|send back) … (unsold|overstock|excess|any reason|slow-moving)
        - (有权|可)~(无条件|无理由|随时|滞销)~退货
      by: them
      mentions:
        - (滞销|未售出|临期|过季)…(无条件|随时|全部)(退换|退货|退回|收回)
    preferred: absent
    reason:
      en: A sale that can be undone at will leaves their stock risk with us.
      zh: 合格货物也可退回，对方的库存风险转嫁给了我方。
    note:
      en: Only defective goods should be returnable.
      zh: 退货应限于存在质量问题的货物。
    wording:
      add:
        en: Notwithstanding the foregoing, conforming goods may be returned only with <us>'s prior written consent and in saleable condition.
        zh: 但无质量问题的<goods>，须经<us>书面同意且不影响再次销售方可退货。
    examples:
      fail:
        - <them> may return unsold goods for a full refund.
        - <them>有权无条件退货。
        - <them>可将未售出的商品全部退回。
      pass:
        - <them> may return defective goods.

  warranty-exclusions:
    title:
      en: Our warranty covers misuse and wear
      zh: 质保责任没有除外情形
    provision: [warranty-duration, warranty]
    protects: seller
    severity: medium
    about:
      says:
        - (质保期|保修期|质量保证期|保证期)
        - (warrants|guarantees) … (defect*|conform*)
      by: [us, unstated]
    preferred:
      mentions:
        - (normal use|misuse|abuse|wear and tear|improper|unauthori* (modif*|repair*)|neglect)
        - (使用不当|操作不当|保管不善|正常磨损|自行拆|擅自|自然损耗|本身质量)
    reason:
      en: We would repair for free what they have broken themselves.
      zh: 对方使用、保管不当或正常损耗造成的故障，也可能要求我方免费处理。
    note:
      en: We propose the usual exclusions from the warranty.
      zh: 建议补充质保的除外情形。
    wording:
      add:
        en: The warranty does not cover normal wear, or defects caused by misuse, improper storage or alteration by anyone other than <us>.
        zh: 因使用或保管不当、擅自拆改、正常损耗及不可抗力造成的损坏，不属于免费质保范围。
      heading:
        en: Warranty Exclusions
        zh: 质保除外
    examples:
      fail:
        - 质保期为两年。
        - <us> warrants that the goods are free from defects.
      pass:
        - 质保期为两年，使用不当造成的损坏除外。

  long-warranty:
    title:
      en: Our warranty runs for years
      zh: 质保期过长
    provision: warranty-duration
    protects: seller
    severity: medium
    about:
      says:
        - (质保期|保修期|质量保证期)(限|)(为|:|不少于|不低于)~<period>
        - warranty period (is|shall be|of) <period>
        - <us> warrants … for (a period of |)<period> (from|after|following)
      not with:
        - (防水|主体结构|地基)
        - (shelf life|spare parts)
    preferred:
      months: at most 24
    fallbacks:
      - months: at most 36
    reason:
      en: We would pay for repairs long after the sale, and beyond what our own suppliers cover.
      zh: 售后成本长期无法锁定，且可能超出上游供应商给予我方的质保期。
    note:
      en: A longer warranty can be priced separately.
      zh: 如需更长的质保期，可另行约定费用。
    examples:
      fail:
        - 质保期为六年。
        - The warranty period is 60 months.
      pass:
        - 质保期为12个月。

  recall-costs:
    title:
      en: We pay for any recall
      zh: 召回费用一概由我方承担
    provision: [warranty, indemnity]
    protects: seller
    severity: medium
    about:
      mentions:
        - recall … <us> shall (pay|bear|reimburse)
        - <us> shall (pay|bear|reimburse) … recall*
        - <them> … (decides|determines|may initiate) … recall
      unless:
        - (to the extent|caused by|results from|due to)
    preferred: absent
    reason:
      en: They could order a recall at our cost without any defect.
      zh: 对方可在没有缺陷的情况下决定召回，费用由我方承担。
    note:
      en: We should bear a recall only where our product caused it.
      zh: 召回费用应以我方产品确有缺陷为前提。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> bears recall costs only to the extent that a defect in <goods> made the recall necessary.
    examples:
      fail:
        - <us> shall bear all costs of any recall.
      pass:
        - <us> shall bear the costs of a recall caused by a defect.

  stock-without-orders:
    title:
      en: We must hold stock that they need not buy
      zh: 我方须备货而对方不保证采购
    provision: [minimum-commitment, delivery]
    protects: seller
    severity: medium
    about:
      says:
        - shall (hold|maintain|keep|reserve) … (inventory|stock|capacity)
        - (保持|备有|预留)~(库存|产能)
      by: us
    preferred:
      mentions:
        - <them> shall ~ (purchase|buy) … (inventory|stock|minimum|at least)
        - (最低采购|回购|库存~(由<them>|收购))
    reason:
      en: We would finance stock that may never be ordered.
      zh: 备货占用资金，对方不下单时损失全在我方。
    note:
      en: Stock held at the other party's request should be bought.
      zh: 按贵方要求备的货，应由贵方收购。
    wording:
      add:
        en: <them> shall purchase any such stock that it has not ordered within six months or when <contract> ends.
        zh: 上述库存在六个月内未被采购或<contract>终止的，由<them>按合同价格收购。
    examples:
      fail:
        - <us> shall hold inventory equal to eight weeks of demand.
        - <us>应保持两个月的安全库存。
      pass:
        - <us> shall deliver within 30 days.

  no-volume:
    title:
      en: They commit to buy nothing
      zh: 对方不承诺任何采购量
    provision: minimum-commitment
    protects: seller
    severity: low
    about:
      mentions:
        - <them> ~ (no (commitment|obligation)|not (obliged|obligated|required|committed)) to (purchase|buy|order)
        - <them>~不(承诺|保证)~(采购量|采购数量|订货量|采购金额)
    preferred: absent
    reason:
      en: We hold prices and capacity with no assured sales.
      zh: 我方须维持价格和产能，却没有任何销量保障。
    note:
      en: Our prices assume a volume, so we ask for a minimum or a binding forecast.
      zh: 报价以一定的采购量为基础，建议约定最低采购量或有约束力的预测。
    examples:
      fail:
        - <them> has no obligation to order any goods.
        - <them>不保证实际采购量。
      pass:
        - <them> shall order at least 500 units a year.

  price-adjustment:
    title:
      en: A long fixed price, with no allowance for costs
      zh: 长期供货没有调价机制
    provision: price
    protects: seller
    severity: low
    only if:
      - (框架|长期|年度|每月|分批|按月)
      - (forecast*|purchase orders)
    about:
      says:
        - (单价|价格)~(为|按|固定|不变)
        - (prices|unit price*) (are|shall be|is)
    preferred:
      mentions:
        - (调价|价格~(调整|协商|变动|浮动|另议)|随行就市|市场价)
        - (price*) … (adjust*|increase*|review*|index*)
    reason:
      en: If materials go up, we would supply at a loss until the contract ends.
      zh: 原材料涨价时，我方只能按原价亏损供货。
    note:
      en: We propose to revisit prices if costs move markedly.
      zh: 建议约定成本大幅变动时的调价机制。
    wording:
      add:
        en: If <us>'s costs rise by more than 5%, the parties shall adjust the prices in good faith.
        zh: 主要原材料价格涨跌超过5%的，双方应协商调整价格。
      heading:
        en: Price Adjustment
        zh: 价格调整
    examples:
      fail:
        - 双方长期合作，单价为每吨100元。
        - Prices are as quoted for all purchase orders.
      pass:
        - 双方长期合作，单价为每吨100元，可随行就市。

  late-credit:
    title:
      en: No remedy if the letter of credit is late
      zh: 买方迟开信用证没有后果
    provision:
      - payment
      - late-payment
    protects: seller
    severity: medium
    law: China
    only if: (开立|开出|开具)~信用证
    preferred:
      mentions:
        - (未|迟|逾期|不能|不按)~(信用证|开证)…(解除|撤销|取消|顺延|赔偿|罚|损失)
        - 信用证…(否则|未能|迟)…(解除|撤销|取消|顺延|赔偿|罚|损失)
    reason:
      en: We would have to prepare the goods and keep the date with no assurance of payment.
      zh: 信用证迟开或与合同不符时，我方仍须备货并受装运期约束，收款却没有保障。
    note:
      en: Shipment should depend on a conforming credit.
      zh: 装运应以按时收到与合同相符的信用证为前提。
    wording:
      heading:
        zh: 迟开信用证
      add:
        zh: <them>未按期开立与<contract>相符的信用证的，装运期相应顺延；逾期超过十五日的，<us>有权解除<contract>并要求赔偿损失。
    examples:
      fail: <them>应开立信用证。
      pass: <them>未按期开立信用证的，<us>有权解除合同。
