# A sale of goods, for the buyer. A distributor or reseller is a buyer too.
name:
  en: Purchase
  zh: 采购（买方）
  pt: Compra
extends: general
rules:
  risk-before-acceptance:
    title:
      en: Risk passes to us before we can check the goods
      zh: 风险在验收前即转移给我方
    provision: title-and-risk
    protects: buyer
    severity: medium
    about:
      says:
        - risk … (pass*|transfer*) to <us> … (shipment|carrier|despatch|dispatch|leave*|loading|complete*|ex works|made available)
        - (fob|exw|ex works) ~ (origin|shipping point|<them>'s)
        - 风险…(交付|交货|签收|装运|装船|发货|出厂|交承运人)~(后|时起)~(由<us>承担|转移)
        - (交付|交货|签收|装运|装船|发货|出厂)~(后|时起)…(风险|费用)~(由<us>|转移)
        - (运输途中|途中|在途|运输过程中)~(损耗|毁损|灭失|损坏|风险|损失)~由<us>(自行|)(承担|负担|负责)
      unless:
        - 验收合格
      not with:
        - (自提|自行提货|自行运输)
    preferred: absent
    reason:
      en: Loss or damage in transit, or before inspection, would be ours, and we would still owe the price.
      zh: 货物在运输途中或验收前毁损的，损失由我方承担，且仍须付款。
    note:
      en: We ask that risk pass when the goods have been delivered and checked.
      zh: 建议约定货物经我方验收合格后风险转移。
    basis: cn-civil-code 604
    wording:
      add:
        en: Notwithstanding the foregoing, <them> bears any loss or damage that occurs before <goods> are delivered to <us>'s premises.
        zh: 但验收合格前非因<us>原因造成的毁损、灭失，由<them>承担。
      needs:
        - (risk|loss)
        - (风险|途|运输)
      change:
        (运输途中|途中|在途|运输过程中)~由[<us>](自行|)(承担|负担|负责): <them>
      unless:
        - (装运港|装运口岸|离岸价|到岸价)
    examples:
      fail:
        - Risk passes to <us> on delivery to the carrier.
        - 货物的风险自发货后由<us>承担。
        - 在途损坏由<us>承担。
      pass:
        - Risk passes to <us> on acceptance.
        - 货物的风险自验收合格后由<us>承担。

  passing-of-risk:
    title:
      en: It is not said when risk and title pass
      zh: 未约定风险和所有权何时转移
    provision: [title-and-risk, delivery]
    protects: buyer
    severity: low
    preferred:
      mentions:
        - (risk|incoterms|fob|cif|dap|ddp|exw|fca|cpt|cip|cfr|daf|ddu)
        - (风险|到岸价|离岸价)
        - 所有权~转移
    reason:
      en: By law, risk may pass as soon as the goods reach a carrier.
      zh: 未作约定的，货物交给第一承运人时风险即可能转移给我方。
    note:
      en: We propose to state when risk and title pass.
      zh: 建议明确风险和所有权的转移时间。
    basis: cn-civil-code 607
    wording:
      heading:
        en: Risk and Title
        zh: 风险与所有权
      add:
        en: Risk in <goods> passes to <us> on acceptance, and title on delivery or payment, whichever is earlier.
        zh: <goods>毁损、灭失的风险自<us>验收合格时转移，所有权自交付时转移。
      unless:
        - delivered electronically
    examples:
      fail:
        - <them> shall deliver the goods.
        - <them>应按期交货。
      pass:
        - Risk passes on delivery.
        - 风险自验收合格时转移。
    not if:
      - (商品房|房屋|房产|电力|热力)

  clean-title:
    title:
      en: No promise of clean title
      zh: 没有权属清洁的保证
    provision: [title-and-risk, warranty]
    protects: buyer
    severity: low
    preferred:
      mentions:
        - (liens|encumbrance*|good title|marketable title|clear title|title guarantee)
        - (权利负担|权利瑕疵|抵押|权属|所有权~(瑕疵|争议|完整)|查封)
    reason:
      en: Goods that are pledged or not theirs could be taken from us after we have paid.
      zh: 货物如有抵押、查封或权属争议，我方付款后仍可能被追夺。
    note:
      en: We ask for the usual warranty of title.
      zh: 请保证货物权属清晰、没有权利负担。
    basis: cn-civil-code 612
    wording:
      heading:
        en: Title
        zh: 权属保证
      add:
        en: <them> warrants that it will convey good title to <goods>, free of any lien or encumbrance.
        zh: <them>保证对<goods>享有完整的所有权，其上不存在抵押、查封或其他权利负担。
      unless:
        - (delivered electronically|makes no warranties)
    examples:
      fail:
        - <them> shall deliver the goods.
        - <them>应按期交货。
      pass:
        - The goods are sold free of liens.
        - <them>保证货物未设抵押。

  goods-warranty:
    title:
      en: No warranty period
      zh: 没有质量保证期
    provision: [warranty-duration, warranty]
    protects: buyer
    severity: high
    not if:
      - (商品房|房屋|房产|电力|热力)
    preferred:
      mentions:
        - (warrants|warranty|warranties|guarantee*)
        - (质保|保修|保证期|保质期|三包|保证有效期|质量负责)
    reason:
      en: Once the goods are accepted, we would have no agreed remedy for a defect that shows later.
      zh: 验收后才显现的质量问题，我方没有约定的修理、更换或退货的权利。
    note:
      en: We ask for a warranty for a reasonable period.
      zh: 请补充质量保证期及其间的责任。
    basis: cn-civil-code 621
    wording:
      heading:
        en: Warranty
        zh: 质量保证
      add:
        en: <them> warrants that for twelve months after acceptance <goods> will conform to their specifications and be free from defects, and shall repair, replace or refund any that are not.
        zh: <them>保证<goods>符合<contract>约定及国家标准；验收合格后在合理使用期或保质期内发现质量问题的，<them>应按<us>的要求免费修理、更换或退货，并赔偿损失。
    examples:
      fail:
        - <them> shall deliver the goods.
        - <them>应按期交货。
      pass:
        - <them> warrants the goods for a year.
        - 质保期为一年。

  short-warranty:
    title:
      en: The warranty is short
      zh: 质保期过短
    provision: [warranty-duration, warranty]
    protects: buyer
    severity: medium
    about:
      says:
        - warrant* … (period|lasts|for|expires) ~ <period>
        - (质保期|保修期|保证期|保证有效期)~<period>
      unless:
        - (notif*|notice|repaired|replacement)
        - (质保期|保修期|保证期)(届满|满|结束)(后|之日起)<period>
      not with:
        - (质保期|保修期|保证期)(内|外|后)~<period>
    preferred:
      months: at least 12
    fallbacks:
      - months: at least 6
    reason:
      en: Most defects would show only after it has run out.
      zh: 多数质量问题在质保期届满后才会显现。
    note:
      en: We ask for a warranty of at least a year.
      zh: 请延长质量保证期。
    examples:
      fail:
        - The warranty period is thirty (30) days.
        - 质保期为三个月。
      pass:
        - The warranty period is two years.
        - 质保期为24个月。
        - 质保期为24个月。质量保证期届满后15日内退还质保金。
        - 质保期内故障应在3日内修复。

  warranty-start:
    title:
      en: The warranty runs before we can use the goods
      zh: 质保期在我方使用前即起算
    provision: warranty-duration
    protects: buyer
    severity: low
    about:
      says:
        - warrant* … <period> (from|after|following) (the date of |)(shipment|despatch|dispatch|manufacture|invoice)
        - (质保期|保修期|保证期|保证有效期)…(出厂|发货|装运|装船|生产|到港|到目的港)~(起|后)
    preferred: absent
    reason:
      en: Months of it are used up in transit and in stock.
      zh: 运输、安装和库存期间都会占用质保期。
    note:
      en: The warranty should run from acceptance.
      zh: 质保期宜自验收合格之日起算。
    wording:
      change:
        (from|after|following) (the date of |)[(shipment|despatch|dispatch|manufacture|invoice)]: acceptance
    examples:
      fail:
        - <them> warrants the goods for twelve months from shipment.
      pass:
        - <them> warrants the goods for twelve months from acceptance.
        - 质保期自验收合格之日起算。

  tooling:
    title:
      en: We pay for tooling that we do not own
      zh: 我方付费的模具不归我方
    provision: [title-and-risk, ip-ownership-assignment]
    protects: buyer
    severity: medium
    about:
      mentions:
        - (tooling|moulds|molds|dies)
        - 模具
    preferred:
      mentions:
        - (tooling|moulds|molds) … (property of <us>|belong* to <us>|owned by <us>|<us>'s property)
        - <us> (shall |)(own|owns) … (tooling|moulds|molds)
        - 模具…(归|属于)<us>
    reason:
      en: We could not move production elsewhere, and they could use it for our competitors.
      zh: 我方无法转厂生产，对方还可能用于他人的订单。
    note:
      en: Tooling that we pay for should be ours.
      zh: 我方付费的模具应归我方所有。
    wording:
      add:
        en: Tooling for which <us> pays belongs to <us>, may be used only for <us>, and shall be returned on request.
        zh: <us>付费的模具归<us>所有，仅可用于<us>的订单，并应按<us>要求返还。
    examples:
      fail:
        - <us> shall pay for the tooling.
        - 模具费由<us>承担。
      pass:
        - 模具费由<us>承担，模具归<us>所有。

  defect-remedy:
    title:
      en: Repairs have no deadline, and we may not step in
      zh: 修理更换没有时限，也不能自行处理
    provision: [warranty, liquidated-damages]
    protects: buyer
    severity: medium
    about:
      says:
        - (负责|应)~(修理|维修|更换|调换|退换|包修)
        - shall ~ (repair|replace) … (defect*|non-conform*)
      by: them
      not with:
        - 维修~(资料|手册|说明书|培训)
    preferred:
      mentions:
        - (自行|另行|委托)~(修理|维修|采购|第三方)
        - (修理|维修|更换|调换|退换)…(逾期|未在)…(违约金|退货|解除)
        - (fails|failure) to (repair|replace|remedy) … (refund|itself|third party|cover|terminate)
    reason:
      en: They could take as long as they like while the goods stand idle.
      zh: 对方可以无限期拖延，我方既不能自行修理，也不能据此退货。
    note:
      en: We need a time for repairs, and a way forward if it is missed.
      zh: 请明确修理、更换的时限及逾期的处理办法。
    basis: cn-civil-code 581
    wording:
      add:
        en: If <them> has not done so within fifteen days after notice, <us> may have the defect remedied at <them>'s cost, or return the affected items for a refund.
        zh: <them>未在接到通知后七日内完成的，<us>有权自行或委托第三方处理，费用由<them>承担，也可以要求退货退款。
    examples:
      fail:
        - 货物不合格的，<them>应负责更换。
        - <them> shall repair or replace any defective item.
      pass:
        - <them>应负责更换；未更换的，<us>可自行委托第三方维修。
        - <them>应提供维修手册。

  short-inspection:
    title:
      en: Too little time to inspect
      zh: 验收或异议期限过短
    provision: acceptance
    protects: buyer
    severity: medium
    about:
      says:
        - (notif*|notice|reject*|inspect*|claim*) … within <period> (of|after|from|following) (the |)(deliver*|receipt|arrival)
        - <period>内~(完成验收|进行验收|验收完毕|提出~异议)
      by: [us, unstated]
      not with:
        - (accept or reject|reject*) ~ (order|orders)
    preferred:
      days: at least 15
    reason:
      en: We could not unpack and test in that time, and would lose our right to object.
      zh: 期限过短，难以完成检验，逾期即丧失异议权。
    note:
      en: We need longer to inspect the goods properly.
      zh: 请延长验收期限，以便完成必要的检验。
    basis: cn-civil-code 622
    fallbacks:
      - days: at least 7
    examples:
      fail:
        - Defects must be notified within three days of delivery.
        - <us>应在到货后3日内完成验收。
      pass:
        - <us> shall inspect the goods within 30 days after delivery.

  vague-specification:
    title:
      en: The goods are not tied to a specification
      zh: 质量标准不明确
    provision: [warranty, scope]
    protects: buyer
    severity: medium
    not if:
      - (不一致|冲突)…(较高|最高|较严|最严|从严)
    about:
      mentions:
        - (samples|drawings|descriptions|specifications) … (illustrative|approximate|not binding|for guidance)
        - (符合|按照|按|执行)~(国家|行业|有关|相关)~(标准|规定|要求)
        - (按照|按|执行)(厂家|厂方|生产厂|出厂|<them>)(的|企业|)标准
      in: [warranty, scope, acceptance]
      unless:
        - (gb|iso|附件|技术协议|编号为|封样)
    preferred: absent
    reason:
      en: Without a named standard or specification, it will be hard to show that anything is defective.
      zh: 只笼统约定国家或行业标准而没有编号和具体指标，验收时难以认定不合格。
    note:
      en: Please tie the goods to an identified specification.
      zh: 请写明适用的标准编号或技术指标。
    basis: cn-civil-code 616
    wording:
      add:
        en: <goods> shall nevertheless conform to the specifications and samples that <us> approved.
        zh: <goods>还应符合<them>的产品说明及双方确认的样品（如有）；各项标准不一致的，以要求最高者为准。
      needs:
        - (货|产品|质量)
        - (goods|product*|sample*)
    examples:
      fail:
        - 第一条 质量标准：货物应符合国家标准。
        - 质量标准：执行出厂标准。
      pass:
        - 第一条 质量标准：货物应符合国家标准GB/T 9813。

  security-for-warranty:
    title:
      en: Nothing secures the warranty
      zh: 没有质保金或履约担保
    provision: [deposit, payment]
    protects: buyer
    severity: low
    law: China
    about:
      says:
        - (质保期|保修期|质量保证期)
    preferred:
      mentions:
        - (质保金|保证金|保函|保修金|尾款~质保)
    reason:
      en: With everything paid, we have no lever to make them honour the warranty.
      zh: 款项付清后，对方不履行质保义务时我方没有制约手段。
    note:
      en: We ask for modest security for the warranty period.
      zh: 请为质保期内的义务提供担保。
    wording:
      add:
        zh: <them>应在<us>支付最后一笔款项前，提供金额为<price>5%的质量保函，有效期至质保期届满。
      heading:
        en: Warranty Bond
        zh: 质量保函
    examples:
      fail:
        - 质保期为一年。
      pass:
        - 质保期为一年，5%作为质保金。

  no-duty-to-supply:
    title:
      en: They need not accept our orders
      zh: 对方没有供货义务
    provision: delivery
    protects: buyer
    severity: high
    about:
      mentions:
        - may … (reject|decline|refuse|cancel) ~ order*
        - order* … (may be (declined|rejected|refused)|subject to (acceptance|approval) by <them>|subject to <them>'s (acceptance|approval)|not have to accept)
        - (no obligation|not obligated|not obliged|not required) to (accept|fill|supply)
        - may allocate
        - 有权拒绝~订单
        - order* ~ binding ~ only (when|if|upon)
        - no order* ~ binding … until
        - order* becomes binding (when|upon|on) … accept*
      unless:
        - (unreasonably|shall accept|credit)
      by: [them, unstated]
      not with:
        - deemed
    preferred: absent
    reason:
      en: We would be committed to them, and they would not be committed to supplying us.
      zh: 我方受合同约束，对方却可随时拒绝供货。
    note:
      en: Orders that follow the contract should be accepted.
      zh: 符合合同约定的订单，贵方应予接受。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall not unreasonably refuse or delay an order that conforms to <contract>, and in a shortage shall supply <us> at least pro rata with its other customers.
        zh: 但对符合<contract>约定的订单，<them>无正当理由不得拒绝。
      needs:
        - order*
        - 订单
    examples:
      fail:
        - <them> may reject any order in its discretion.
        - <them>有权拒绝任何订单。
      pass:
        - <them> shall accept every conforming order.

  discontinued-goods:
    title:
      en: They may drop or alter a product that we depend on
      zh: 对方可停产或更改产品
    provision: [delivery, amendment]
    protects: buyer
    severity: medium
    about:
      says:
        - may … (discontinue|withdraw|cease ~ (manufactur*|supply*|production)|modify|change) ~ (product*|goods|specification*)
      by: them
    preferred:
      mentions:
        - (last-time buy|final order*|end-of-life)
    reason:
      en: We could be left with customers to serve and nothing to supply.
      zh: 我方可能无货可供。
    note:
      en: We need notice, and a chance to place a last order.
      zh: 请提前通知，并允许我方最后一次订货。
    wording:
      add:
        en: <them> shall give six months' notice before discontinuing or materially changing any product, and shall accept a final order during that time.
      unless:
        - discontinu* … notice
    examples:
      fail:
        - <them> may discontinue any product.
      pass:
        - <them> may discontinue any product after offering a last-time buy.

  missed-target:
    title:
      en: Missing a target costs us the contract
      zh: 未达标即被解约或取消独家
    provision: [minimum-commitment, termination]
    protects: buyer
    severity: medium
    about:
      mentions:
        - (fail*|not) … (meet|achieve|purchase) … (minimum*|quota*|target*) … (terminate|non-exclusive|reduce)
      unless:
        - (cure|make up|shortfall payment|consecutive)
    preferred: absent
    reason:
      en: One bad period would end what we have built, with no chance to make it up.
      zh: 一期未达标即失去已建立的业务，且没有补救机会。
    note:
      en: We ask for a chance to make up a shortfall.
      zh: 请给予补足差额的机会。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may first make up the shortfall within ninety days after notice.
    examples:
      fail:
        - If <us> fails to meet the minimum, <them> may terminate.
      pass:
        - If <us> fails to meet the minimum, it may make up the shortfall before <them> may terminate.

  wide-tolerance:
    title:
      en: The quantity may be well over or under
      zh: 溢短装比例过大
    provision: delivery
    protects: buyer
    severity: low
    about:
      mentions:
        - <percent> more or less
        - (tolerance|variance|over-run*) ~ <percent>
        - (溢短装|误差|尾差|增减)~<percent>
        - <percent>(的|以内的)(增减|溢短|误差|尾差)
    preferred:
      percent: at most 5
    reason:
      en: We would have to pay for goods that we did not order, or go short.
      zh: 我方须为多交的货物付款，或接受短量。
    note:
      en: We propose a narrower tolerance.
      zh: 建议缩小数量的允许误差。
    examples:
      fail:
        - Up to fifteen per cent more or less may be delivered.
        - 允许溢短装10%。
        - 交货数量允许10%的增减。
      pass:
        - 允许溢短装2%。

  hollow-exclusivity:
    title:
      en: They may sell around us
      zh: 对方可在我方区域内直销或另行授权
    provision: exclusivity
    protects: buyer
    severity: medium
    only if:
      - (distributor|reseller|territory|resell)
      - (经销|代理商)
    about:
      mentions:
        - non-exclusive ~ (distributor|reseller|basis|right|appointment)
        - may … (sell|market|distribute) ~ (directly|itself|in the territory)
        - may … appoint (other|others|additional)
        - 有权~(直接销售|另行授权|发展其他)
      by: [them, unstated]
      not with:
        - (provided|but|except) ~ no such (sale*|marketing)
    preferred:
      mentions:
        - (deal registration|registered (deal|opportunit*|lead*)|protected (account*|customer*)|commission on)
        - 报备
    reason:
      en: They, or another reseller, can take the customers that we have paid to win.
      zh: 我方开发的客户可能被对方或其他经销商直接取得。
    note:
      en: We ask for protection for the opportunities that we develop.
      zh: 请对我方开发的客户给予保护。
    wording:
      add:
        en: For twelve months after <us> notifies it in writing of a prospective customer, <them> shall not sell to that customer directly or through another reseller.
        zh: 但对<us>已书面报备的客户，<them>在十二个月内不得直接或通过他人销售。
    examples:
      fail:
        - <them> appoints <us> as a non-exclusive reseller.
        - <us>为经销商，<them>有权直接销售。
      pass:
        - <us> is a non-exclusive reseller, with deal registration.
        - <us> is the reseller. <them> may sell directly, but no such sale shall be made in the Territory.

  stock-on-exit:
    title:
      en: We would be left with unsold stock
      zh: 终止时库存没有出路
    provision: [post-termination-services, termination]
    protects: buyer
    severity: medium
    only if:
      - (distributor|reseller|resell)
      - 经销
    preferred:
      says:
        - shall ~ (repurchase|buy back)
        - may (continue to |)sell … (inventory|stock)
        - (回购|库存~(退|继续销售))
    reason:
      en: When the contract ends we could neither return our stock nor sell it.
      zh: 合同终止后，我方的库存既不能退货也不能继续销售。
    note:
      en: We need a way to clear stock when the contract ends.
      zh: 请补充合同终止时库存的处理办法。
    wording:
      heading:
        en: Stock on Termination
        zh: 库存处理
      add:
        en: When <contract> ends, <us> may sell its remaining stock for six months, or require <them> to repurchase it at the price paid.
        zh: <contract>终止后，<us>可在六个月内继续销售库存，或要求<them>按原进价回购。
    examples:
      fail:
        - <us> is the distributor. <them> has no obligation to buy back stock.
        - <us>为经销商。
      pass:
        - <us> is the distributor. <them> shall repurchase unsold stock.

  customers-taken:
    title:
      en: Our customers pass to them
      zh: 我方的客户资源归对方
    provision: [post-termination-services, data-protection]
    protects: buyer
    severity: medium
    only if:
      - (distributor|reseller|resell)
      - 经销
    about:
      mentions:
        - (provide|hand over|deliver|furnish|transfer|assign) … (customer|end user|end-user) (list*|names|contracts|information|data|relationships)
        - (customer|end user) (list*|relationships|data|accounts) … (belong to|property of|owned by|transfer* to|assigned to) <them>
        - (提供|移交)~客户(名单|资料|信息)
        - (give|provide|send|submit) … report* … (end user*|customer*) ~ (name*|contact)
        - <them> may renew ~ directly
      by: [us, unstated, them]
      unless:
        - (solely|only) … (support|warranty|recall)
    preferred: absent
    reason:
      en: With our customer list they could cut us out.
      zh: 对方掌握客户名单后即可绕开我方。
    note:
      en: Customer details should be used only to support the products.
      zh: 客户信息应仅用于售后支持。
    wording:
      add:
        en: <us> keeps its customer relationships, and <them> shall use customer information only to provide support and meet its legal obligations.
        zh: <them>仅可将客户信息用于售后支持，不得直接招揽<us>的客户。
    examples:
      fail:
        - <us> is the reseller, and shall provide its customer list every month.
        - <us>作为经销商应每月提供客户名单。
      pass:
        - <us> is the reseller.

  resale-price:
    title:
      en: They dictate our resale prices
      zh: 对方限定转售价格
    provision: price
    protects: buyer
    severity: medium
    about:
      mentions:
        - shall not (resell|sell|advertise|offer) … (below|less than|lower than) … price*
        - minimum (resale|advertised|retail) price*
        - (不得低于~(零售价|指导价|统一|规定的价格)|最低~(售价|零售价|转售价))
    preferred: absent
    reason:
      en: Fixing resale prices is unlawful in many places, and we could be fined along with them.
      zh: 限定最低转售价格可能构成纵向垄断协议，我方也可能被处罚。
    note:
      en: Each party should set its own prices.
      zh: 转售价格宜由我方自主确定。
    wording:
      add:
        en: Notwithstanding the foregoing, any such price is only a recommendation, and <us> is free to set its own.
        zh: 但上述价格仅为建议价，<us>有权自主定价。
    examples:
      fail:
        - <us> must not resell below the recommended price.
        - <us>的售价不得低于统一零售价。
      pass:
        - <us> may set its own prices.

  product-liability:
    title:
      en: They do not answer for harm that their goods cause
      zh: 对方不赔偿产品缺陷造成的损害
    provision: indemnity
    protects: buyer
    severity: high
    only if:
      - (component*|manufactur*|distributor|reseller|resell|consumer*|recall*)
      - (经销|食品|消费者|转售|禽|畜|药)
    preferred:
      mentions:
        - (indemnif*|defend) … (defect*|product liability|recall)
        - (缺陷|质量问题|不合格|食品安全)…(赔偿|承担~(损失|责任))
      by: [them, both, unstated]
    reason:
      en: Customers who are harmed will claim from us, and we would have no agreed recourse.
      zh: 消费者或下游客户会向我方索赔，合同却未约定向对方追偿。
    note:
      en: The maker should bear claims and recalls that its products cause.
      zh: 因产品缺陷引起的索赔和召回，应由贵方承担。
    basis: cn-civil-code 1203
    wording:
      heading:
        en: Product Liability
        zh: 产品责任
      add:
        en: <them> shall defend and indemnify <us> against any claim or recall that results from a defect in <goods>.
        zh: 因<goods>存在缺陷或不符合安全标准导致<us>被索赔、处罚或召回的，<them>应赔偿<us>的全部损失。
    examples:
      fail:
        - <us> is the distributor.
        - <us>为经销商。
      pass:
        - <us> is the distributor. <them> shall indemnify <us> against defects.

  selling-costs:
    title:
      en: Marketing and support are at our cost
      zh: 推广和售后费用由我方独自承担
    provision: scope
    protects: buyer
    severity: low
    only if:
      - (distributor|reseller|resell)
    about:
      mentions:
        - shall (spend|invest|commit) … (advertis*|marketing|promot*)
        - shall use (its |)best (efforts|endeavours|endeavors)
        - shall … (honour|honor|provide) … (warranty|guarantee|support) … (its own (cost|expense)|bears the cost)
        - shall (handle|perform|provide) warranty (service|work|repair*)
      by: us
    preferred: absent
    reason:
      en: We would fund the growth of their brand, to a standard that ignores our own interests.
      zh: 我方须自费为对方的品牌投入，且标准过高。
    note:
      en: We can commit to reasonable efforts.
      zh: 我方可承诺尽合理的商业努力。
    wording:
      change:
        use [(its |)best] (efforts|endeavours|endeavors): commercially reasonable
      add:
        en: <them> shall reimburse half of those costs.
    examples:
      fail:
        - <us> is the reseller, and shall use its best efforts to sell the products.
      pass:
        - <us> is the reseller, and shall use reasonable efforts to sell the products.

  no-second-inspection:
    title:
      en: We may not inspect again on arrival
      zh: 没有到货复验和索赔的权利
    provision: acceptance
    protects: buyer
    severity: medium
    law: China
    only if: (信用证|装运港|目的港|装运口岸|目的口岸)
    preferred:
      mentions:
        - (复验|复检|索赔|异议)
        - (到达|到货|抵达|运抵|卸货)…(检验|商检)
    reason:
      en: The seller's certificate at the port of loading could be the last word on quality and quantity.
      zh: 装运港的检验证书可能成为品质和数量的最终依据，到货后发现问题难以索赔。
    note:
      en: We need the right to inspect at the destination.
      zh: 买方应有权在目的地复验并据此索赔。
    wording:
      heading:
        zh: 复验
      add:
        zh: 货物到达目的地后九十日内，<us>有权委托检验机构复验；品质、规格或数量与约定不符的，可凭检验证书要求换货、退货或赔偿。
    examples:
      fail: 货物在装运港交付。
      pass: 货物到达目的港后，<us>有权复验。

  home-title:
    title:
      en: No remedy if the property is not registered in our name
      zh: 不能按期办理产权登记没有后果
    provision:
      - title-and-risk
      - liquidated-damages
    protects: buyer
    severity: high
    law: China
    only if: (商品房|购房款|房价款|售房)
    preferred:
      mentions: (产权|权属|过户|所有权证)…(退房|违约金|解除|赔偿)
    reason:
      en: Ownership passes only on registration, so we could pay in full and own nothing.
      zh: 不动产经登记才发生物权变动；没有办证期限和违约责任的，付清房款仍可能拿不到产权。
    note:
      en: Registration needs a date, and a remedy if it is missed.
      zh: 建议明确办理产权登记的期限和逾期责任。
    basis: cn-civil-code 209
    wording:
      heading:
        zh: 产权登记
      add:
        zh: 因<them>原因，<us>未能在房屋交付后九十日内办妥不动产权属登记的，<us>有权解除<contract>，要求退还已付房款及利息并赔偿损失。
    examples:
      fail: <us>购买该商品房。
      pass: <us>购买该商品房，不能取得产权的，有权退房。
