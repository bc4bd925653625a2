# Positions for the licensee and the licensor of software, patents, know-how, trade marks and works.
# The licensee's come first, and on each side the gravest.
name:
  en: Licence
  zh: 许可
  pt: Licença
extends: general
switch off: [our-ip-taken, broad-licence, minimum-commitment, as-is, their-delay]
rules:
  revocable-licence:
    title:
      en: The licence can be taken back at will
      zh: 许可可被随时收回
    provision: [license-grant, termination]
    protects: licensee
    severity: high
    about:
      says:
        - grants … revocable
        - licen* (is|shall be) ~ revocable
        - <them> may ~ (revoke|withdraw) ~ (licen*|rights)
        - (授予|许可)~可(随时|)撤销的
        - <them>~(有权|可以|可)~(撤销|收回|撤回)~(许可|授权)
      unless:
        - (breach*|fails|default|non-revocable|only (under|in accordance|if|as))
        - (违约|违反|逾期|未按|不可撤销)
    preferred: absent
    reason:
      en: We could lose the right that we have paid for and built on, with no fault of ours.
      zh: 即使我方没有违约，已付费并据以投入的许可也可能被收回。
    note:
      en: The licence should end only as the termination clause provides.
      zh: 许可宜仅在约定的解除情形下终止。
    wording:
      change:
        revocable (at <them>'s (pleasure|discretion|sole discretion|option|will)|at will|at any time): revocable only for <us>'s uncured material breach
        revocable: ''
        (at any time|for any reason|(in|at) its (sole |absolute |)discretion): ''
        <them>[(有权|可以|可)(根据~需要|视情况|)(随时|单方面|单方|自行|)](撤销|收回|撤回): 仅在<us>严重违约且经书面催告三十日内仍未改正时，方可
        可(随时|)撤销的: ''
      add:
        en: Notwithstanding the foregoing, <them> may revoke the <licence> only for a material breach that <us> has not cured within thirty days after written notice.
        zh: 除<us>严重违约且经书面催告三十日内仍未改正外，<them>不得收回许可。
    examples:
      fail:
        - <them> grants <us> a limited, revocable licence to use the Software.
        - <them>有权随时收回本许可。
      pass:
        - <them> grants <us> an irrevocable licence.
        - <them>授予<us>不可撤销的许可。

  title-warranty:
    title:
      en: They do not promise that the rights are theirs to license
      zh: 对方未保证其有权许可
    provision: [warranty, ip-ownership-assignment]
    protects: licensee
    severity: high
    preferred:
      says:
        - (warrant*|represent*) … (owns|owner|ownership|good title|(rights|right|authority|power|entitled) … (grant|license|licence))
        - (has|have) (the |full |all |sufficient )~ (rights|right|authority|power) … to (grant|license)
        - (保证|承诺|声明|确认|陈述)…(合法|拥有|享有|有权|权利人|所有人|所有者|持有|专利权人|不存在~缺陷)
      by: [them, both, unstated]
    reason:
      en: If the rights belong to someone else, or are already licensed or charged, we have paid for nothing and may be sued.
      zh: 权利若属于他人，或已被独占许可、质押，我方付费后仍可能无法使用并被追究侵权。
    note:
      en: We ask for the usual assurance of title.
      zh: 请许可方对权属作出通常的保证。
    basis: cn-civil-code 870
    wording:
      heading:
        en: Title
        zh: 权利保证
      add:
        en: Despite any disclaimer in <contract>, <them> warrants that it has the right to grant this <licence> and has granted no right that conflicts with it.
        zh: <them>保证其是<licensed>的合法权利人或已取得充分授权，有权签订并履行<contract>，且不存在与之相冲突的在先许可、质押或权属争议。
    examples:
      fail:
        - <them> grants <us> a licence.
        - <them>许可<us>使用该技术。
      pass:
        - <them> warrants that it owns the patents.
        - <them>保证其是该技术的合法拥有者。

  infringement-on-licensee:
    title:
      en: Infringement claims are left to us
      zh: 第三方侵权索赔由我方承担
    provision: [indemnity, ip-ownership-assignment]
    protects: licensee
    severity: high
    about:
      mentions:
        - infring* … <us> ~ (defend|deal|handle|bear|settle|stop) … (its own|<us>'s (own |sole |)|its sole) (cost|expense|risk)
        - <them> … (no (obligation|liability|duty|responsibility)|not be (liable|responsible|obliged|obligated)) … (defend|indemnif*|infring*)
        - (侵权|侵犯|侵害)…(由<us>(自行|独自|单独)|<us>(应|)自行|与<them>无关|<them>(不|概不)(承担|负))
      with:
        - (third part*|another*|anyone|alleg*|claim*|defend)
        - (第三|他人)
      unless:
        - (combin*|modif*|to the extent|may (bring|institute|prosecute|take|sue)|right to (bring|institute|prosecute|sue|enforce)|participate)
        - (擅自|超出|修改|改动)
    preferred: absent
    reason:
      en: We would pay to defend rights that only they can vouch for, and go on paying fees while we cannot use them.
      zh: 权利瑕疵只有对方能够掌握，侵权后果却由我方承担。
    note:
      en: The licensor is best placed to answer for its own rights.
      zh: 依约使用许可标的引起的侵权责任，宜由许可方承担。
    basis: cn-civil-code 874
    wording:
      change:
        <us> shall defend ~ [at its own (cost|expense)]: at <them>'s expense
        (侵权|侵犯|侵害)…由[<us>(自行|独自|单独)]: <them>
        与<them>无关: ''
        <them>(不|概不)(承担|负)(任何|)责(任|): ''
    examples:
      fail:
        - If the Software infringes another's rights, <us> shall defend the claim at its own expense.
        - 实施本专利侵犯第三方权利的，由<us>自行承担责任。
      pass:
        - <them> shall defend any claim of infringement.
        - 实施本专利侵犯第三方权利的，由<them>承担责任。

  licence-as-is:
    title:
      en: They do not promise that it works
      zh: 对方不保证许可标的可用
    provision: warranty
    protects: licensee
    severity: high
    only if:
      - (software licen*|licensed software|object code|licen* ~ (use|run|install) the software)
      - (软件许可|许可软件|授权软件|软件使用许可|软件授权|目标代码)
      - (licensed (patent*|technology|know-how)|patent rights|patent licen*|technology licen*|know-how licen*)
      - (专利实施|实施~专利|许可专利|专有技术|技术秘密|许可技术|合同产品|专利技术)
    about:
      mentions:
        - (provided|supplied|licensed|delivered|furnished) ~ as is
        - (makes|gives|provides) no (warrant*|representation*|guarantee*)
        - (disclaims|excludes) (all|any) ~ warrant*
        - (does not|not) warrant … (match|conform|perform|work|operate|function)
        - (warranties|conditions|term* implied) … (are|is) (hereby |expressly |)(excluded|disclaimed)
        - (按现状|不作任何~保证|不提供任何~保证)
        - 不(保证|担保|承诺)~(性能|指标|实用|可靠|效果|功能|质量)
      by: [them, unstated]
    preferred:
      says:
        - warrants … (conform*|perform*|operate|function|accordance|free from|free of|materially|complete and accurate)
        - 保证…(符合|达到|完整|可靠|正确)
    reason:
      en: If it does not do what we were told, we still owe the fees and have no claim.
      zh: 许可标的达不到介绍的功能或指标时，我方仍须付费且无从索赔。
    note:
      en: We ask for a warranty that it matches its own documentation.
      zh: 请许可方保证许可标的符合其技术文档。
    basis: cn-civil-code 870
    wording:
      add:
        en: Notwithstanding the foregoing, <them> warrants that any software or technical information that it supplies will conform in all material respects to its documentation, and shall promptly correct any failure or refund the fees paid for it.
        zh: 但<them>保证<licensed>符合其技术文档和<contract>载明的功能、指标；不符合的，应及时免费修正，无法修正的退还相应费用。
      unless:
        - (<them> ~ warrants|limited warranty|foregoing warrant*)
    examples:
      fail:
        - The Licensed Software is provided as is.
        - 许可软件按现状提供。
      pass:
        - <them> warrants that the Licensed Software will conform to its manual. <them> disclaims all other warranties.
        - <them>保证许可软件符合说明书。

  grant-back:
    title:
      en: Our improvements and work go to them
      zh: 我方的改进成果归对方
    provision: [ip-ownership-assignment, license-grant]
    protects: licensee
    severity: high
    about:
      says:
        - (improvement*|enhancement*|modification*|derivative*|development*|invention*) … (by <us>|<us> (makes|creates|develops|conceives)) … (vest* in|belong* to|owned (solely |exclusively |)by|property of|assigned to) <them>
        - <us> … (assigns|assign) … (improvement*|enhancement*|modification*|derivative*|invention*)
        - (improvement*|enhancement*) … <us> … (assigns|assign)
        - <them> ~ (owns|own) … (improvement*|enhancement*|modification*|derivative*) … by <us>
        - <us> (creates|develops|generates|produces) … (vest* in|belong* to|owned by|property of) <them>
        - <us> ~ grant* … <them> ~ (an |, )exclusive … improvement*
        - <us>…(改进|改良|二次开发|衍生|新成果)…(归|属于|转让给|转让予)<them>
        - <us>…(改进|改良)…无偿(提供|转让|许可|交)
      unless:
        - (feedback|suggestion*|goodwill)
        - (相互|互相|彼此|<both>~无偿)
    preferred: absent
    reason:
      en: We would fund development for them, and could be stopped from using our own work.
      zh: 我方投入研发却由对方取得成果，甚至不能使用自己的改进。
    note:
      en: Each party should own what it creates; we can discuss a non-exclusive licence.
      zh: 改进成果宜归完成方所有，双方可另行协商互惠许可。
    basis:
      - cn-civil-code 875
      - cn-civil-code 864
    wording:
      replace:
        en: <us> owns the improvements and other work that it creates, subject to <them>'s rights in <licensed>.
        zh: <us>自行完成的改进成果及其知识产权归<us>所有；<them>需要使用的，由双方另行协商许可条件。
    examples:
      fail:
        - All improvements made by <us> shall belong to <them>.
        - <us>作出的改进成果归<them>所有。
      pass:
        - Improvements made by <us> belong to <us>.
        - 改进成果归完成方所有。

  improvements-unsettled:
    title:
      en: Nothing is said about improvements
      zh: 未约定后续改进的归属和分享
    provision: [ip-ownership-assignment, license-grant]
    protects: [licensee, licensor]
    severity: medium
    only if:
      - (licensed (patent*|technology|know-how)|patent rights|patent licen*|technology licen*|know-how licen*)
      - (专利实施|实施~专利|许可专利|专有技术|技术秘密|许可技术|合同产品|专利技术)
    preferred:
      mentions:
        - (improvement*|enhancement*|derivative work*|new invention*|grant-back)
        - (改进|改良|革新|二次开发|发展的技术)
    reason:
      en: Neither side has any right to the other's later developments, and their ownership may be disputed.
      zh: 没有约定时，一方的后续改进另一方无权分享，归属也容易发生争议。
    note:
      en: We suggest settling who owns and may use improvements.
      zh: 建议明确后续改进的归属和使用。
    basis: cn-civil-code 875
    wording:
      heading:
        en: Improvements
        zh: 后续改进
      add:
        en: Each party owns the improvements to <licensed> that it makes, shall tell the other of them promptly, and shall on request offer the other a non-exclusive <licence> on reasonable terms.
        zh: 一方对<licensed>作出的后续改进归完成方所有；完成方应及时告知对方，对方有权以合理条件优先取得使用许可。
    examples:
      fail:
        - <them> licenses the Licensed Patents to <us>.
        - <them>许可<us>实施其专利技术。
      pass:
        - <them> licenses the Licensed Patents and all improvements.
        - <them>许可<us>实施其专利技术，改进成果归完成方。

  no-improving:
    title:
      en: We may not develop or look elsewhere
      zh: 我方被限制改进或采用其他技术
    provision: [ip-ownership-assignment, non-compete, license-grant]
    protects: licensee
    severity: high
    only if:
      - (licensed (patent*|technology|know-how)|patent rights|patent licen*|technology licen*|know-how licen*)
      - (专利实施|实施~专利|许可专利|专有技术|技术秘密|许可技术|合同产品|专利技术)
    about:
      mentions:
        - (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) ~ (improve|develop|research|acquire|obtain|license in) … (technology|improvement*|competing|similar)
        - 不得…(进行|作|做)~(改进|改良|研究开发|研发)
        - 不得(自行|擅自|)(改进|改良)
        - 不得~(从|向)~(其他|第三|别)~(引进|获得|取得|购买)~技术
      by: us
    preferred: absent
    reason:
      en: We would be tied to their technology as it stands while the market moves on.
      zh: 我方将被锁定在现有技术上；此类限制还可能因妨碍技术发展而无效。
    note:
      en: The licence should not restrict independent development.
      zh: 许可不宜限制被许可方的技术改进和技术来源。
    basis: cn-civil-code 864
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may develop or acquire any technology so long as it does not misuse <them>'s confidential information.
        zh: 但<us>在遵守保密义务的前提下自行研发、改进或从其他来源取得技术的，不受此限。
    examples:
      fail:
        - <us> shall not develop any technology similar to the Licensed Technology.
        - <us>不得对许可技术进行改进。
      pass:
        - <us> may improve the Licensed Technology.
        - <us>有权对许可技术进行改进。

  tied-supplies:
    title:
      en: We must buy supplies from them
      zh: 我方须向对方或其指定方采购
    provision: [exclusivity, price]
    protects: licensee
    severity: medium
    about:
      says:
        - (shall|will|must|agrees to|undertakes to) ~ (purchase|buy|obtain|source) … (materials|components|parts|equipment|ingredients|packaging|supplies) … from (<them>|suppliers (designated|nominated|specified) by <them>)
        - (原材料|原料|零部件|配件|设备|辅料|包装)…(必须|只能|应|须)(全部|统一|)(向|从)<them>~(购买|采购)
        - (必须|只能|应|须)(向|从)<them>~(购买|采购)~(原材料|原料|零部件|配件|设备|辅料|包装)
      by: [us, unstated]
      unless:
        - (competitive|market price*)
        - (同等条件|市场价|竞争力)
    preferred: absent
    reason:
      en: They can raise the real price of the licence through supplies that we cannot buy elsewhere.
      zh: 对方可以通过供货价格变相提高许可费，我方却不能另择货源。
    note:
      en: We should be free to buy from any source that meets the specification.
      zh: 符合质量标准的，被许可方宜可自主选择货源。
    basis: cn-civil-code 864
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may buy from another source that meets the specifications if it offers better prices or delivery.
        zh: 但其他来源符合质量标准且价格或交期更优的，<us>有权自行采购。
    examples:
      fail:
        - <us> shall purchase all components from <them>.
        - 生产所需原材料必须向<them>采购。
      pass:
        - <us> may purchase components from any source.
        - <us>可以自行采购原材料。

  export-ban:
    title:
      en: We may not export what we make
      zh: 我方产品的出口受到限制
    provision: [license-grant, non-compete]
    protects: licensee
    severity: medium
    only if:
      - (licensed (patent*|technology|know-how)|patent rights|patent licen*|technology licen*|know-how licen*)
      - (专利实施|实施~专利|许可专利|专有技术|技术秘密|许可技术|合同产品|专利技术)
    about:
      mentions:
        - (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) ~ export ~ products
        - 不得~(出口|外销|销往)
        - (出口|外销)~(须|应|需)~经<them>~同意
      by: [us, unstated]
      unless:
        - (export (control*|laws|regulations|administration)|sanction*|in violation)
        - (出口管制|制裁)
    preferred: absent
    reason:
      en: Our market is smaller than the investment may need.
      zh: 产品销路受限，投资可能无法收回。
    note:
      en: We suggest limiting this to countries where you have patents or an exclusive licensee.
      zh: 建议将限制缩小至许可方已有专利或独占许可的地区。
    wording:
      add:
        en: Notwithstanding the foregoing, this restriction applies only to countries that <them> has notified in writing as covered by its patents or by an exclusive <licence> to another.
        zh: 但上述限制仅适用于<them>已书面告知的、其享有专利权或已授予他人独占许可的国家和地区。
    examples:
      fail:
        - <us> shall not export the products made under the Licensed Patents.
        - <us>不得出口合同产品。
      pass:
        - <us> may export products made under the Licensed Patents.
        - <us>可以出口合同产品。

  no-challenge:
    title:
      en: We may not challenge the patents
      zh: 我方不得质疑权利的有效性
    provision: [covenant-not-to-sue, ip-ownership-assignment]
    protects: licensee
    severity: medium
    only if:
      - (licensed (patent*|technology|know-how)|patent rights|patent licen*|technology licen*|know-how licen*)
      - (专利实施|实施~专利|许可专利|专有技术|技术秘密|许可技术|合同产品|专利技术)
    about:
      mentions:
        - (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) … (challenge|contest|dispute|oppose|attack) … (validity|enforceability)
        - 不得…(有效性~(异议|质疑)|质疑~有效性|宣告~无效|无效宣告)
      by: [us, unstated]
      unless:
        - (trademark*|trade mark*|marks)
        - 商标
    preferred: absent
    reason:
      en: We could be left paying for a patent that our competitors can ignore.
      zh: 即使专利存在无效理由，我方也须继续付费。
    note:
      en: A right to terminate on a challenge would protect you without barring one.
      zh: 建议不限制被许可方依法提出有效性异议。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may raise invalidity in defence of any claim, and wherever the law does not allow that right to be excluded.
        zh: 但<them>就该专利向<us>提出索赔，或法律不允许作此限制的除外。
    examples:
      fail:
        - <us> shall not challenge the validity of the Licensed Patents.
        - <us>不得对许可专利提出无效宣告请求。
      pass:
        - <us> shall mark products with the Licensed Patents.
        - <us>应标注许可专利的专利号。

  rights-maintained:
    title:
      en: They need not keep the rights in force
      zh: 对方没有维持权利有效的义务
    provision: [ip-ownership-assignment, warranty]
    protects: licensee
    severity: medium
    only if:
      - (licensed patent*|patent rights|patent licen*)
      - (专利实施|实施~专利|许可专利|专利号|专利许可)
      - (licensed (mark*|trademark*|trade mark*)|(trademark|trade mark|brand) licen* agreement)
      - (商标使用许可|商标许可|许可商标|授权商标|品牌授权)
    preferred:
      says:
        - (maintain*|renew*|prosecut*) … (patent*|registration*|mark*|trademark*)
        - (maintenance|renewal|annuity) fees
        - (patent*|registration*) … (prosecut*|maintain*|in force)
        - (年费|续展|维持~有效|保持~有效|维持费)
    reason:
      en: If a fee goes unpaid the right lapses, and competitors use free what we pay for.
      zh: 对方不缴年费或不续展，权利即告终止，我方付费取得的许可失去价值。
    note:
      en: We ask you to keep the registrations in force.
      zh: 请许可方在许可期内维持权利有效。
    basis: cn-patent-law 44
    wording:
      heading:
        en: Maintenance of Rights
        zh: 权利维持
      add:
        en: <them> shall at its own cost keep the registrations of <licensed> in force, and shall give <us> sixty days' notice, and the chance to take one over, before letting it lapse.
        zh: <them>应在许可期限内自费办理缴费、续展等手续，维持<licensed>有效；因<them>原因失效的，<us>有权解除<contract>并要求退还剩余期间的许可费。
    examples:
      fail:
        - <them> licenses the Licensed Patents to <us>.
        - <them>授予<us>专利实施许可。
      pass:
        - <them> shall maintain the Licensed Patents.
        - <them>授予<us>专利实施许可，并负责缴纳年费。

  may-abandon:
    title:
      en: They may let the rights lapse or go undefended
      zh: 对方可以放弃权利或不予维权
    provision: [ip-ownership-assignment, warranty]
    protects: licensee
    severity: medium
    about:
      mentions:
        - <them> … (no obligation|no duty|not be (obliged|obligated|required)|not (obliged|obligated|required)) … (maintain|prosecute|renew|enforce|sue) … (patent*|mark*|trademark*|registration*|infring*)
        - <them> may ~ (abandon|allow ~ to lapse)
        - <them>~(没有|无|不负|不承担)~(维持|续展|维权|缴纳年费)~义务
        - <them>~(无义务|没有义务)~(维持|续展|维权|制止)
        - <them>~(有权|可以|可)~放弃~(专利|商标)
      unless:
        - <us> (may|shall have the right|will have the right)
        - <us>(有权|可以)
    preferred: absent
    reason:
      en: We would go on paying while others use the same rights for nothing.
      zh: 他人可以无偿使用时，我方仍须照常付费。
    note:
      en: If you choose not to act, we should be able to.
      zh: 许可方不采取措施的，宜允许被许可方自行处理。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall give <us> timely notice of any decision not to maintain or enforce <licensed>, and <us> may then do so itself and deduct its reasonable costs from the royalties.
        zh: 但<them>应及时书面通知<us>，<us>有权自行采取措施，合理费用从许可费中扣除。
    examples:
      fail:
        - <them> has no obligation to maintain the patents.
        - <them>有权放弃许可专利。
      pass:
        - <them> shall maintain the patents.
        - <them>不得放弃许可专利。

  royalty-after-lapse:
    title:
      en: We pay even after the rights have gone
      zh: 权利失效后我方仍须付费
    provision: [revenue-profit-sharing, price, payment]
    protects: licensee
    severity: high
    about:
      mentions:
        - (royalt*|fees) … (regardless|notwithstanding|even if|whether or not|despite|irrespective) … (invalid*|expir*|revok*|laps*|valid)
        - (invalid*|expir*|revocation) … (not|no) ~ (affect|reduce|relieve|reduction) … (royalt*|pay)
        - (无效|失效|届满|终止|撤销)…(仍应|仍须|仍需|继续|照常)~(支付|缴纳)~(许可费|使用费|提成)
        - (无效|失效)~不影响~(支付|许可费|使用费|提成)
      with:
        - (patent*|mark*|trademark*)
        - (专利|商标)
      unless:
        - (accrued|before|prior to)
        - (此前|之前|已发生)
    preferred: absent
    reason:
      en: We would pay for what everyone else may use free.
      zh: 他人均可免费使用时，我方仍在付费。
    note:
      en: Royalties should end with the rights for which they are paid.
      zh: 许可费宜随相应权利的终止而停止计收。
    basis: cn-civil-code 865
    wording:
      replace:
        en: No royalty accrues for a right after it has expired or been finally held invalid.
        zh: 许可的权利期限届满、终止或被宣告无效的，<us>自该日起无需就该项权利支付许可费。
    examples:
      fail:
        - Royalties are payable even if the patents are held invalid.
        - 专利被宣告无效的，<us>仍应支付许可费。
      pass:
        - Royalties end when the patents expire.
        - 专利被宣告无效的，<us>不再支付许可费。

  invalidity-unsettled:
    title:
      en: Nothing happens to the fees if the patents fall
      zh: 未约定专利无效的后果
    provision: [revenue-profit-sharing, termination, ip-ownership-assignment]
    protects: licensee
    severity: medium
    only if:
      - (licensed patent*|patent rights|patent licen*)
      - (专利实施|实施~专利|许可专利|专利号|专利许可)
    preferred:
      mentions:
        - valid claim*
        - (patent*|claim*) … (invalid*|revoked)
        - (invalid*|revo*) … patent*
        - last to expire
        - (专利|权利)…(无效|失效|被撤销)
    reason:
      en: We would stay bound to pay for a patent that no longer exists.
      zh: 专利被宣告无效前已付的许可费原则上不予返还，后续费用如何处理也不明确。
    note:
      en: We suggest settling what follows if a patent is held invalid.
      zh: 建议明确专利被宣告无效时的处理办法。
    basis: cn-patent-law 47
    wording:
      heading:
        en: Invalidity
        zh: 专利无效
      add:
        en: If a licensed patent expires or is finally held invalid, royalties for it cease, and <us> may terminate <contract> and recover any fee prepaid for the remaining term.
        zh: 许可的专利被宣告全部或部分无效的，<us>有权解除<contract>或要求相应减少许可费，<them>应退还已预收的剩余期间的费用。
    examples:
      fail:
        - <them> licenses the Licensed Patents to <us>.
        - <them>授予<us>专利实施许可。
      pass:
        - Royalties are due on products covered by a Valid Claim of the Licensed Patents.
        - 许可专利被宣告无效的，本合同终止。

  no-refund-on-invalidity:
    title:
      en: Nothing comes back if the patent is revoked
      zh: 专利无效时已付费用一概不退
    provision: [ip-ownership-assignment, payment]
    protects: licensee
    severity: medium
    about:
      mentions:
        - (invalid*|revoked) … (not ~ refund*|no refund|non-refundable)
        - 无效…(不得(请求|要求)~(返还|退还)|不予(返还|退还)|不退)
      unless:
        - (bad faith|prepaid|in advance)
        - (恶意|预付|公平)
    preferred: absent
    reason:
      en: We would lose even what we paid in advance for years in which there is no patent.
      zh: 预付的剩余期间费用，以及对方明知专利有瑕疵而收取的费用，均无法追回。
    note:
      en: Fees for the unexpired period should be returned.
      zh: 尚未使用期间的费用宜予退还。
    basis: cn-patent-law 47
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall refund any fee paid for the period after the patent is held invalid.
        zh: 但预付的剩余期间的费用应予退还；<them>存在恶意或不予返还明显违反公平原则的，应当返还并赔偿损失。
    examples:
      fail:
        - If the patent is held invalid, no refund is due.
        - 专利被宣告无效的，已付费用不予退还。
      pass:
        - If the patent is held invalid, prepaid fees are returned.
        - 专利被宣告无效的，退还剩余期间的费用。

  enforcement:
    title:
      en: Nothing is said about infringers
      zh: 未约定第三方侵权时如何维权
    provision: [ip-ownership-assignment, license-grant]
    protects: [licensee, licensor]
    severity: medium
    only if:
      - (licensed patent*|patent rights|patent licen*)
      - (专利实施|实施~专利|许可专利|专利号|专利许可)
      - (licensed (mark*|trademark*|trade mark*)|(trademark|trade mark|brand) licen* agreement)
      - (商标使用许可|商标许可|许可商标|授权商标|品牌授权)
    preferred:
      mentions:
        - infring* … (notify|notice|inform|action|proceedings|suit|sue|enforce*|prosecut*)
        - (notify|inform|action|proceedings|suit|sue|enforce*) … infring*
        - (发现|制止|打击|追究)…(侵权|侵犯|假冒|仿冒)
        - 维权
        - (第三方|第三人|他人)~(侵犯|侵害|假冒|擅自实施|非法使用)
    reason:
      en: If nobody has to report or stop a copier, the licence loses its value, and costs and damages are left to argument.
      zh: 无人负责制止侵权时，许可的价值下降，维权费用和赔偿的归属也会引起争议。
    note:
      en: We suggest settling who acts against infringers, and at whose cost.
      zh: 建议明确维权的主体、费用和赔偿归属。
    wording:
      heading:
        en: Infringement by Others
        zh: 第三方侵权
      add:
        en: Each party shall promptly notify the other of any infringement of <licensed> that it learns of. The licensor may act first, and if it has not acted within ninety days the licensee may do so. The party that acts bears the costs and keeps any recovery, and the other shall reasonably assist.
        zh: 任何一方发现第三方侵犯<licensed>的，应及时通知对方，由许可方负责维权；许可方九十日内未采取措施的，被许可方可以自己的名义维权。费用由维权方承担，所获赔偿归维权方，另一方应予协助。
    examples:
      fail:
        - The Licensed Patents are listed below.
        - 许可专利见附件。
      pass:
        - Each party shall notify the other of any infringement of the Licensed Patents.
        - 发现他人侵犯许可专利的，应通知对方。

  royalty-base:
    title:
      en: Royalties are charged on too wide a base
      zh: 提成的计算基数过宽
    provision: [revenue-profit-sharing, price]
    protects: licensee
    severity: high
    about:
      mentions:
        - (royalt*|<percent>) … (gross (sales|revenue*|receipts|invoice*)|total (sales|revenue*|turnover)|list price)
        - royalt* … whether or not … (use*|cover*|incorporat*|embod*)
        - (全部|所有|总)(产品|)(的|)(销售额|销售收入|营业收入|营业额)~<percent>
        - (提成|许可费|使用费)…(无论|不论)是否(使用|实施|采用)
        - (含税销售额|含税销售收入|总产值)
      with:
        - (royalt*|licen* fee*)
        - (提成|许可费|使用费)
      unless:
        - (less|net of|deduct*|minus)
        - (扣除|减去)
    preferred: absent
    reason:
      en: We would pay on taxes, freight and returns, and perhaps on products that owe nothing to the licence.
      zh: 税金、运费、退货乃至与许可无关的产品收入，都会被计入提成基数。
    note:
      en: Royalties should be charged on net sales of the licensed products.
      zh: 提成宜按许可产品的净销售额计算。
    basis: cn-civil-code 846
    wording:
      add:
        en: Notwithstanding the foregoing, royalties are calculated only on sums received for products that use <licensed>, net of taxes, freight, discounts and returns.
        zh: 但计算提成的基数仅限于使用<licensed>的产品的实收销售额，并扣除税金、运费、折扣和退货。
      change:
        (<percent>|royalt*) ~ (of|on) [(its |<us>'s |the |all |)(total|gross) (sales|revenue*|turnover|receipts)](.|;): sums received for products that use <licensed>, net of taxes, freight, discounts and returns
        (按|以)[(其|<us>的|<us>|)(全部|所有)(产品|)(的|)(销售额|销售收入|营业收入|营业额)]: 使用<licensed>的产品的净销售额（扣除税金、运费、折扣和退货）
    examples:
      fail:
        - <us> shall pay a royalty of 5% of its gross revenues.
        - <us>按全部销售收入的5%支付提成。
      pass:
        - <us> shall pay a royalty of 5% of Net Sales.
        - <us>按许可产品净销售额的5%支付提成。

  minimum-royalty:
    title:
      en: We owe a minimum whatever we sell
      zh: 无论销量如何均须支付最低许可费
    provision: [minimum-commitment, revenue-profit-sharing, price]
    protects: licensee
    severity: high
    about:
      says:
        - (minimum (annual |quarterly |yearly |guaranteed |)(royalt*|licen* fee*|payment*)|guaranteed (minimum|royalt*)|annual minimum*)
        - (最低|保底)(年度|年|)(提成|许可费|使用费|授权费|版税|金)
        - royalt* … not (be |)less than <amount>
        - (提成|许可费|使用费)…每年~(不低于|不少于|不得低于)
      with:
        - (pay*|due|owe*)
        - (支付|缴纳|不低于|为)
      by: [us, unstated]
    preferred: absent
    reason:
      en: The minimum is due even if the product is late, fails or is blocked by someone else's rights.
      zh: 即使产品未能投产、销路不佳或因权利瑕疵停售，我方仍须付费。
    note:
      en: A minimum should be credited against royalties, and abate when we cannot use the rights.
      zh: 最低许可费宜可抵扣提成，并在无法使用时相应减免。
    wording:
      add:
        en: Royalties paid for a period count towards its minimum, and the minimum abates for any time in which <us> cannot use <licensed> for reasons beyond its reasonable control.
        zh: 当期已付提成计入最低金额；非因<us>原因无法使用<licensed>的期间，最低金额按比例减免。
    examples:
      fail:
        - <us> shall pay a minimum annual royalty of $50,000.
        - <us>每年应支付最低提成费五十万元。
      pass:
        - There is no minimum royalty.
        - <us>按实际销量支付提成。

  audit-penalty:
    title:
      en: A shortfall is charged at a multiple
      zh: 少付或超用按倍数计罚
    provision: [liquidated-damages, audit-rights]
    protects: licensee
    severity: high
    about:
      mentions:
        - (unlicensed|excess|overuse|over-deploy*|underpay*|under-report*|shortfall|unauthori*) … (twice|double|triple|treble|(two|three|four|five|2|3|5) times)
        - (少报|少付|漏报|瞒报|超出|超范围|超量|差额)…(二|两|三|四|五|十|2|3|5|10)倍
    preferred: absent
    reason:
      en: An innocent miscount would cost several times the fee.
      zh: 无心的统计差错也会招致数倍的费用。
    note:
      en: A shortfall should be made good at the agreed rates.
      zh: 差额宜按约定标准补足。
    wording:
      add:
        en: Notwithstanding the foregoing, unless <us> acted deliberately, it shall pay only the shortfall at the agreed rates for the period in which it arose.
        zh: 但<us>并非故意的，仅需按约定标准补足差额。
    examples:
      fail:
        - For any unlicensed use <us> shall pay three times the list price.
        - <us>少报销售额的，应按差额的三倍支付违约金。
      pass:
        - <us> shall pay any shortfall.
        - <us>少报的，应补足差额。

  kill-switch:
    title:
      en: They can disable the software remotely
      zh: 对方可以远程停用软件
    provision: [suspension, termination]
    protects: licensee
    severity: high
    about:
      says:
        - (<them>|software) … (may|can|contains|includes) … (disabl*|deactivat*|inoperable|lock out|time bomb|kill switch)
        - <them>~(有权|可以|可)~(远程|技术手段|技术措施)~(锁定|停用|关闭|禁用|终止|停止|限制)
      unless:
        - (warrants|virus*|malicious|malware)
    preferred: absent
    reason:
      en: They could stop our operations, and shut us out of our own files, over a disputed claim.
      zh: 一旦发生争议，对方即可使我方业务停摆、数据无法读取。
    note:
      en: Software should not be disabled while the licence is in force.
      zh: 许可有效期间不宜以技术手段停用软件。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall not disable the software until <contract> has been validly terminated, and shall never block <us>'s access to its own data.
        zh: 但<them>仅可在<contract>依法解除后采取上述措施，且不得妨碍<us>读取和导出自有数据。
    examples:
      fail:
        - <them> may remotely disable the Software.
        - <them>有权远程锁定软件。
      pass:
        - <them> may not disable the Software.
        - <them>不得远程锁定软件。

  narrow-use:
    title:
      en: The licence is too narrow for how we work
      zh: 使用范围过窄
    provision: [license-grant, affiliate-license-licensee]
    protects: licensee
    severity: medium
    only if:
      - (software licen*|licensed software|object code|licen* ~ (use|run|install) the software)
      - (软件许可|许可软件|授权软件|软件使用许可|软件授权|目标代码)
      - software
      - 软件
    about:
      mentions:
        - (only|solely) … (single|one|designated|named|specified) (server|computer|site|location|machine|cpu|device)
        - (only|solely) by <us>'s (own |)employees
        - (affiliates|group companies|contractors) … (further|separate|additional) licen*
        - software … not ~ (use|access)* by <us>'s (affiliate*|contractor*)
        - (仅限|只能|仅可|限于)~(一台|单台|指定)~(服务器|计算机|设备|电脑|场所)
        - (关联|子公司|分公司)~(不得使用|另行~(付费|购买|许可|授权))
    preferred: absent
    reason:
      en: Ordinary things, such as a new server, a backup or use by a group company, would be a breach or a further fee.
      zh: 更换服务器、备份或由关联公司使用，都会构成违约或须另行付费。
    note:
      en: We need the licence to cover our group, our contractors and routine changes of equipment.
      zh: 许可宜涵盖关联方使用、备份和正常的设备更换。
    wording:
      add:
        en: Notwithstanding the foregoing, within the licensed quantities <us> may at no further charge move the software to replacement equipment, keep backup and disaster recovery copies, and let its affiliates and contractors use it for <us>'s business.
        zh: 但在许可数量范围内，<us>可以更换设备、制作备份，并允许其关联方及外包人员为<us>业务目的使用，无需另行付费。
    examples:
      fail:
        - The Software may be used only on a single server.
        - 软件仅限在一台服务器上使用。
      pass:
        - The Software may be used on any server.
        - 软件可在<us>的任何服务器上使用。

  no-subcontract-manufacture:
    title:
      en: Our affiliates and manufacturers are not covered
      zh: 关联方和代工厂不在许可范围内
    provision: [license-grant, subcontracting]
    protects: licensee
    severity: low
    only if:
      - (licensed (patent*|technology|know-how)|patent rights|patent licen*|technology licen*|know-how licen*)
      - (专利实施|实施~专利|许可专利|专有技术|技术秘密|许可技术|合同产品|专利技术)
    about:
      mentions:
        - (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) ~ (sub-license|sub-licence|grant ~ sub-licen*)
        - (no right|without the right) to (sub-license|sub-licence|grant sub-licen*)
        - non-sub-licens*
        - (不得|无权)~(分许可|再许可|转许可|转授权|(许可|允许)~第三)
      by: [us, unstated]
    preferred:
      mentions:
        - (have made|contract manufactur*|sub-contract*|<us> and its affiliates|to its affiliates)
        - (委托~(生产|加工|制造)|代工|<us>及其关联)
    reason:
      en: Using a group company or an outside manufacturer would be a breach.
      zh: 我方交由关联公司或代工厂生产，即可能构成违约。
    note:
      en: We need to be able to work through our affiliates and manufacturers.
      zh: 被许可方需要通过关联方或受托加工方实施。
    basis: cn-civil-code 867
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may let its affiliates and contract manufacturers exercise the <licence> on its behalf, and is responsible for their compliance.
        zh: 但<us>可以委托其关联方或加工方为<us>生产，并对其遵守<contract>负责。
    examples:
      fail:
        - <us> shall not sublicense the Licensed Patents.
        - <us>不得将许可专利分许可给他人。
      pass:
        - <us> may sublicense the Licensed Patents.
        - <us>可以将许可专利分许可给他人。

  exclusivity-lost:
    title:
      en: Our exclusivity can be taken away
      zh: 独占地位可被对方取消
    provision: [exclusivity, license-grant]
    protects: licensee
    severity: high
    about:
      says:
        - <them> … may … (convert|make|change|render) … non-exclusive
        - (licen*|rights) … (becomes|become|convert*) ~ non-exclusive
        - (独占|独家|排他)…(变更|转|改|调整)为(普通|非独)
      unless:
        - (cure*|paying the shortfall|pay the (difference|shortfall))
        - (补足|催告)
    preferred: absent
    reason:
      en: We could build the market and then have to share it, at the same royalty.
      zh: 我方培育市场后可能失去独占地位，许可费却不减少。
    note:
      en: We ask for a chance to put things right first, and a lower fee if exclusivity ends.
      zh: 建议先给予补救机会，转为普通许可后相应降低费用。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall first give <us> written notice and ninety days to put the matter right, and no minimum payment applies once the <licence> is non-exclusive.
        zh: 但<them>应先书面通知并给予<us>九十日的补救期；转为普通许可后，许可费应相应调减。
    examples:
      fail:
        - <them> may convert the licence to a non-exclusive one.
        - <them>有权将独占许可变更为普通许可。
      pass:
        - The licence is exclusive.
        - 本许可为独占许可。

  licence-scope:
    title:
      en: It is not said whether the licence is exclusive
      zh: 未约定许可是独占、排他还是普通许可
    provision: [license-grant, exclusivity]
    protects: [licensee, licensor]
    severity: medium
    only if:
      - (grant* … licen*)
      - (实施许可|使用许可|许可使用|授予|许可~(实施|使用))
    preferred:
      mentions:
        - (exclusive*|non-exclusive*|sole licen*)
        - (独占|排他|排它|独家|普通(实施|使用|)许可|专有使用|专有出版|非专有|专有权|专有许可)
    reason:
      en: The parties may have opposite ideas of whether others can be licensed, and the price depends on it.
      zh: 许可方能否自用或再许可他人并不明确，而这直接决定许可的价值。
    note:
      en: We should state the kind of licence.
      zh: 建议明确许可的类型。
    basis: cn-copyright-law 26
    examples:
      fail:
        - <them> grants <us> a licence to use the mark.
        - <them>许可<us>使用该商标。
      pass:
        - <them> grants <us> a non-exclusive licence.
        - <them>授予<us>普通许可。

  licence-territory:
    title:
      en: The licence has no territory
      zh: 未约定许可的地域范围
    provision: license-grant
    protects: [licensee, licensor]
    severity: medium
    only if:
      - (licensed patent*|patent rights|patent licen*)
      - (专利实施|实施~专利|许可专利|专利号|专利许可)
      - (licensed (mark*|trademark*|trade mark*)|(trademark|trade mark|brand) licen* agreement)
      - (商标使用许可|商标许可|许可商标|授权商标|品牌授权)
      - (publishing agreement|manuscript)
      - (出版合同|出版协议|稿酬|版税)
      - (许可技术|专有技术)
    preferred:
      mentions:
        - (territor*|world-wide|world|throughout|anywhere|countries|country|in the united|global*|united states|u.s.|canada|china|europe*)
        - (地域|地区|区域|境内|全球|全国|世界|大陆|范围内|国内|在中国)
    reason:
      en: It is unclear where the rights may be used, and where they are kept back.
      zh: 在何处可以使用、何处仍由许可方保留，均不明确。
    note:
      en: We should state the territory.
      zh: 建议明确许可的地域范围。
    examples:
      fail:
        - The Licensed Patents may be used for ten years.
        - 许可专利的使用期为十年。
      pass:
        - The Licensed Patents may be used worldwide.
        - 许可专利可在中国境内实施。

  technical-guarantee:
    title:
      en: The technology is not guaranteed to perform
      zh: 对方未保证技术能够达到约定指标
    provision: [warranty, acceptance]
    protects: licensee
    severity: high
    only if:
      - (technology transfer|licensed know-how|technical documentation)
      - (专有技术|技术秘密|非专利技术|许可技术|专利技术)
    preferred:
      mentions:
        - (warrant*|guarantee*) … (complete|accurate|sufficient|perform*|specification*|capable)
        - as is
        - (保证|担保|承诺)…(完整|正确|可靠|实用|达到|性能|指标|符合)
        - (达不到|未达到|不能达到)…(指标|性能|标准|要求)
        - 按现状
    reason:
      en: We could pay in full and invest in a plant for technology that cannot make the product.
      zh: 我方付费并投资建线后，技术可能无法生产出合格产品。
    note:
      en: We ask you to stand behind the completeness and performance of the technology.
      zh: 请许可方保证技术完整、有效并能达到约定目标。
    basis: cn-civil-code 870
    wording:
      heading:
        en: Technical Warranty
        zh: 技术保证
      add:
        en: <them> warrants that the technical information that it supplies is complete, accurate and sufficient for a competent licensee to use <licensed>, and shall promptly make good any deficiency at its own cost.
        zh: <them>保证所提供的技术完整、无误、有效，能够达到约定的目标；未能达到的，<them>应免费补正，补正后仍未达到的，<us>有权解除<contract>并要求退还已付费用。
    examples:
      fail:
        - <them> shall supply the Licensed Know-How.
        - <them>向<us>提供专有技术。
      pass:
        - <them> warrants that the Licensed Know-How is complete.
        - <them>保证专有技术完整、可靠。

  technical-help:
    title:
      en: They need not teach us the technology
      zh: 未约定技术资料交付和技术指导
    provision: [delivery, scope]
    protects: licensee
    severity: medium
    only if:
      - (technology transfer|licensed know-how)
      - (专有技术|技术秘密|非专利技术|许可技术|专利技术|专利实施)
    preferred:
      mentions:
        - (training|technical (assistance|support)|assistance)
        - (deliver|disclose|transfer|provide|furnish|supply) ~ (know-how|documentation|technical information)
        - (技术指导|培训|技术服务|技术支持|传授|技术协助)
    reason:
      en: A bare right is of little use without the documents and the people who know how.
      zh: 没有资料和指导，我方取得许可后也难以实施。
    note:
      en: We ask for the documents and reasonable help to put the technology to use.
      zh: 请许可方交付技术资料并提供必要的指导。
    basis:
      - cn-civil-code 866
      - cn-civil-code 868
    wording:
      heading:
        en: Technical Assistance
        zh: 技术指导
      add:
        en: <them> shall within thirty days deliver the documents needed to use <licensed>, and shall give <us> reasonable training and technical assistance.
        zh: <them>应在<contract>生效后三十日内交付实施<licensed>所需的全部技术资料，并提供必要的技术指导和人员培训。
    examples:
      fail:
        - <us> may use the Licensed Know-How.
        - <us>可以使用该专有技术。
      pass:
        - <them> shall give training in the Licensed Know-How.
        - <them>应就专有技术提供培训。

  support-withdrawn:
    title:
      en: They need not fix or support it
      zh: 对方可以不修复或停止支持
    provision: [service-levels, repairs, warranty]
    protects: licensee
    severity: high
    about:
      mentions:
        - <them> … (no obligation|not (be |)(obliged|obligated|required)|does not undertake) to ~ (fix|correct|support|provide ~ (support|maintenance))
        - may ~ (withdraw|discontinue|cease|end) ~ (support*|maintenance)
        - <them>~(无义务|没有义务|不负责|不提供)~(维护|修复|技术支持|升级)
        - <them>~(有权|可以|可)~(停止|终止)~(维护|技术支持)
      by: [them, unstated]
      unless:
        - (<period> ~ notice|caused by|modif*|unauthori*|result* from)
        - (提前<period>|擅自|<us>原因)
    preferred: absent
    reason:
      en: We could be left with faults that nobody will fix, or be forced to buy a new version.
      zh: 故障可能无人修复，我方或被迫付费购买新版本。
    note:
      en: We need support for as long as we pay for the software.
      zh: 付费期间宜持续提供维护和支持。
    wording:
      change:
        without (warning|notice|prior notice): ''
      add:
        en: Notwithstanding the foregoing, while <us> pays the agreed fees, <them> shall correct material faults within a reasonable time and shall give twelve months' notice before ending support for any version.
        zh: 但在<us>付费期间，<them>应在合理期限内修复重大故障；停止支持任何版本的，应提前十二个月书面通知。
    examples:
      fail:
        - <them> may discontinue support at any time.
        - <them>有权随时停止技术支持。
      pass:
        - <them> shall support the Software.
        - <them>应提供技术支持。

  fees-as-notified:
    title:
      en: Later fees are whatever they say
      zh: 后续费用由对方单方确定
    provision: [price, payment]
    protects: licensee
    severity: high
    about:
      mentions:
        - (fee*|royalt*) … (such (amount|sum|rate)* as|as|amount that|rate that) <them> (notifies|determines|sets|specifies|may (notify|determine|set|specify))
        - (维护费|许可费|使用费|续费|服务费)…(由<them>~(确定|通知|制定)|按<them>届时)
      unless:
        - (not exceed|cpi|capped)
        - (不超过|协商)
    preferred: absent
    reason:
      en: Once we depend on the licence, they can charge what they like.
      zh: 我方形成依赖后，对方可以任意定价。
    note:
      en: We ask for a limit on yearly increases.
      zh: 建议对每年的涨幅设定上限。
    wording:
      add:
        en: Notwithstanding the foregoing, no fee may rise by more than five percent in any year.
        zh: 但每年的涨幅不得超过上一年度的百分之五。
    examples:
      fail:
        - The fee for later years is such amount as <them> notifies.
        - 次年起的维护费由<them>确定。
      pass:
        - The fee is fixed for the term.
        - 维护费在合同期内不变。

  source-escrow:
    title:
      en: No escrow of the source code
      zh: 未约定源代码托管
    provision: [source-code-escrow, ip-ownership-assignment]
    protects: licensee
    severity: low
    only if:
      - software ~ perpetual
      - perpetual … licen* … software
      - (maintenance|support) fee*
      - software licen* and (maintenance|support)
      - 软件…(永久|维护费)
    preferred:
      mentions:
        - escrow*
        - (deliver*|provide*) ~ source code
        - (源代码|源程序|源码)~(托管|提存|交付|提供)
    reason:
      en: If they fail or drop the product, nobody can maintain software that we depend on.
      zh: 对方停业或停止维护时，我方依赖的软件将无人能够维护。
    note:
      en: We ask for the source code to be held in escrow.
      zh: 建议将源代码交第三方托管。
    wording:
      heading:
        en: Escrow
        zh: 源代码托管
      add:
        en: At <us>'s request and cost, <them> shall deposit the current source code with an independent escrow agent, for release to <us>, solely to maintain the software, if <them> becomes insolvent or stops supporting it.
        zh: 经<us>要求并承担费用，<them>应将软件源代码交独立第三方托管；<them>破产、解散或停止维护的，<us>有权取得源代码，仅用于维护该软件。
    examples:
      fail:
        - The Software is licensed on a perpetual basis.
        - 软件许可为永久许可。
      pass:
        - The Software is licensed on a perpetual basis, with its code in escrow.
        - 软件许可为永久许可，源代码交第三方托管。

  licensee-data-used:
    title:
      en: They may use our data as they like
      zh: 对方可以任意使用我方数据
    provision: [data-protection, confidentiality, license-grant]
    protects: licensee
    severity: high
    about:
      says:
        - (data|content|files|information) … <them> may ~ (use|exploit|sell|share) … (any purpose|without restriction|own purposes|marketing|train*)
        - <them> may … (use|exploit|sell|share) … (data|content|files) … (any purpose|without restriction|own purposes|marketing|train*)
        - <them>~(有权|可以|可)…(数据|文件)…(任何目的|商业|训练|营销|自身)
      unless:
        - (feedback|aggregat*|de-identif*|anonym*)
        - 匿名
    preferred: absent
    reason:
      en: Our confidential work and our people's details could be reused or passed on.
      zh: 我方的业务数据和个人信息可能被挪作他用或提供给他人。
    note:
      en: Our data should be used only to support our use.
      zh: 被许可方的数据宜仅用于履行本合同。
    wording:
      change:
        (without restriction|for any purpose): only to perform <contract>, and in confidence
      add:
        en: Notwithstanding the foregoing, <them> may use <us>'s data only to perform <contract>, and shall keep it confidential.
        zh: 但未经<us>书面同意，<them>仅可为履行<contract>之目的使用<us>的数据，并应予以保密。
    examples:
      fail:
        - <them> may use <us>'s data for any purpose.
        - <them>有权将软件采集的数据用于商业目的。
      pass:
        - <them> may use anonymised data for any purpose.
        - <them>不得将数据用于商业目的。

  sell-off:
    title:
      en: We must stop at once when the licence ends
      zh: 许可终止后没有过渡期
    provision: [post-termination-services, termination]
    protects: licensee
    severity: medium
    about:
      mentions:
        - (terminat*|expir*) … (immediately|forthwith|at once|promptly) ~ (cease|stop|discontinue|destroy|erase|delete)
        - (terminat*|expir*) … (cease|stop|discontinue) … immediately
        - within ~ hours … terminat* … (erase|delete|destroy|cease)
        - (终止|期满|解除|届满)…(立即停止|不得继续|不得再|无权继续|应停止)~(使用|生产|销售|实施|制造)
      by: [us, unstated]
      unless:
        - (confidential information|within <period> (after|of|following))
    preferred:
      mentions:
        - (sell-off|sell off|run-off|wind-down|phase-out|transition* period)
        - (sell|dispose of) … (inventory|stock|on hand)
        - (inventory|stock) … (sell|sold)
        - (清货期|过渡期|清理期|售完)
        - (库存|存货|已生产)…(继续销售|可以销售|可销售)
    reason:
      en: Stock and orders in hand become worthless overnight, and we have no time to move to something else.
      zh: 库存和在手订单将立即无法处理，我方也没有时间切换替代方案。
    note:
      en: We ask for a short period to wind down.
      zh: 建议给予合理的过渡期。
    wording:
      add:
        en: Notwithstanding the foregoing, unless <contract> ends for <us>'s breach, <us> may continue its existing use for six months to sell any stock and move to an alternative, on the same terms as to payment.
        zh: 但非因<us>违约而终止的，<us>可在六个月的过渡期内继续原有使用、销售库存并完成已接订单，费用按原标准结算。
    examples:
      fail:
        - On termination <us> shall immediately cease all use.
        - 合同终止后，<us>应立即停止使用许可商标。
      pass:
        - On termination <us> shall immediately cease manufacture but may sell its stock.
        - 合同终止后，<us>应立即停止生产，库存可继续销售。

  licence-recordal:
    title:
      en: The licence is not to be recorded
      zh: 未约定许可备案
    provision: [license-grant, ip-ownership-assignment]
    protects: licensee
    severity: low
    law: China
    only if:
      - (专利实施|许可专利|专利许可|商标使用许可|商标许可|许可商标|授权商标)
      - (licensed (patent*|mark*|trademark*))
    preferred:
      mentions:
        - (备案|登记)
        - (record*|regist*|fil*) ~ (this agreement|licen*)
    reason:
      en: An unrecorded licence may not hold against someone who later acquires the right.
      zh: 未经备案，许可可能无法对抗此后取得权利的善意第三人。
    note:
      en: We ask you to record the licence.
      zh: 请许可方办理许可备案。
    wording:
      heading:
        en: Recordal
        zh: 许可备案
      add:
        en: <them> shall record this <licence> with the competent authority within three months after <contract> takes effect.
        zh: <them>应在<contract>生效之日起三个月内向国家知识产权局办理许可备案，<us>予以配合。
    examples:
      fail:
        - <us> may use the Licensed Marks.
        - <us>可以使用许可商标。
      pass:
        - <them> shall record the licence of the Licensed Marks.
        - 许可商标的备案由<them>办理。

  licensed-rights-assigned:
    title:
      en: We part with ownership, not just a licence
      zh: 我方让出的是权属而不只是使用权
    provision: [ip-ownership-assignment, license-grant]
    protects: licensor
    severity: high
    about:
      says:
        - <us> (hereby |shall |will |)(irrevocably |)(assigns|assign|transfers) … (all right*|copyright|title|ownership)
        - (title to|ownership of|copyright in) … (pass*|vest*|transfer*) (to|in) <them>
        - <us>…(著作权|版权|所有权|商标权|全部权利)~(转让给|转让予|归)<them>
        - (著作权|版权)~(归|属于)<them>
      unless:
        - (improvement*|media|<them> data|<them>'s data|goodwill|developed by <them>)
        - (改进|<them>(自行|独立))
    preferred: absent
    reason:
      en: We could no longer use or license the work ourselves, even after the contract ends.
      zh: 即使合同终止，我方也不能再使用或许可他人使用。
    note:
      en: We intend to grant a licence and to keep ownership.
      zh: 本次交易为许可使用，权属宜由许可方保留。
    examples:
      fail:
        - <us> hereby assigns the copyright in the Work to <them>.
        - 作品的著作权归<them>所有。
      pass:
        - <us> retains the copyright in the Work.
        - 作品的著作权归<us>所有。

  rights-reserved:
    title:
      en: Our ownership is not reserved
      zh: 未声明权属仍归我方
    provision: [ip-ownership-assignment, license-grant]
    protects: licensor
    severity: medium
    preferred:
      mentions:
        - (retain*|reserve*) … (right*|title|ownership)
        - (rights|title|ownership) … (reserved|retained|remain*)
        - (sole|exclusive|remain* the) (and exclusive |)(property|owner)
        - (not|no) … (implied licen*|by implication|other (right|licen*))
        - <us> ~ (owns|owner)
        - (owned by|property of|belong* to) <us>
        - (所有权|知识产权|著作权|专利权|商标权|权属|版权)…((归|属于|仍为)~<us>|保留|不转移|不发生)
        - (保留~权利|不(视为|构成)~转让|未(明确|明示)~(授予|许可))
    reason:
      en: They may claim rights beyond those listed, or a share in the rights themselves.
      zh: 对方可能主张超出约定范围的权利。
    note:
      en: We propose the usual reservation of rights.
      zh: 建议写明权属保留。
    basis: cn-copyright-law 29
    wording:
      heading:
        en: Reservation of Rights
        zh: 权利保留
      add:
        en: <us> retains ownership of <licensed> and all rights not expressly granted in <contract>.
        zh: <licensed>的知识产权仍归<us>所有；<contract>未明确授予的权利，均由<us>保留。
    examples:
      fail:
        - <us> grants <them> a licence.
        - <us>许可<them>使用该技术。
      pass:
        - <us> reserves all other rights.
        - 该技术的知识产权归<us>所有。

  endless-grant:
    title:
      en: We can never take the licence back
      zh: 许可一经授予即无法收回
    provision: [license-grant, irrevocable-or-perpetual-license, termination]
    protects: licensor
    severity: high
    about:
      says:
        - <us> ~ grant* … (irrevocable|non-terminable)
        - licen* … (survive*|continue*) … (any termination|termination for any reason|regardless of)
        - <us>~(授予|许可|授权)…不可撤销
        - (终止|解除|期满)后…<them>~(仍|继续)~(有权|可)~(使用|实施)
      unless:
        - (except|subject to|unless|feedback|sell-off|inventory|stock|end user*)
        - (除~外|库存)
    preferred: absent
    reason:
      en: They could keep the rights even if they stop paying or misuse them.
      zh: 即使对方不付费或滥用许可，我方也无法收回。
    note:
      en: The licence should end on a serious breach that is not put right.
      zh: 被许可方严重违约的，许可宜可以终止。
    wording:
      change:
        (irrevocable|non-terminable): ''
        不可撤销(的|地|): ''
      add:
        en: Notwithstanding the foregoing, <us> may end the <licence> if <them> does not pay, or commits another material breach, and fails to cure within thirty days after written notice.
        zh: 但<them>未按约付费或有其他严重违约行为，经书面催告三十日内仍未改正的，<us>有权终止许可。
    examples:
      fail:
        - <us> grants <them> a worldwide, irrevocable licence.
        - <us>授予<them>不可撤销的使用许可。
      pass:
        - <us> grants <them> a licence for the term.
        - <us>授予<them>三年的使用许可。

  future-rights-swept:
    title:
      en: The grant takes in what we create later
      zh: 许可涵盖我方将来的成果
    provision: [license-grant, ip-ownership-assignment, rofr-rofo-rofn]
    protects: licensor
    severity: high
    about:
      says:
        - (grant*|licen*|includ*) … (all|any) ~ (future|later|hereafter|subsequently) ~ (patent*|technology|intellectual property|works|inventions|products|developed|acquired)
        - <us> … (improvements|new versions|future works) … (free of charge|no (additional|further|extra) (charge|cost|fee|royalty)|without (additional |further |)(charge|payment))
        - improvement* ~ <us> (makes|develops|acquires) … (included|licensed) … no (additional|further|extra)
        - (option|first refusal) … <us>'s next
        - <us>…(改进|后续|新技术|升级)…(无偿|免费)(提供|许可|给|授)
        - <us>(今后|未来|将来|此后)~(作品|专利|技术)…(授予|许可|优先|归)
      unless:
        - (maintenance|support|each party|<both> shall)
        - (相互|互相|<both>~(无偿|免费)|维护期)
    preferred: absent
    reason:
      en: Our future work goes to them at today's price.
      zh: 我方今后的研发或创作成果，对方无需另行付费即可取得。
    note:
      en: Later developments should be licensed on terms agreed at the time.
      zh: 后续成果宜另行协商许可条件。
    basis: cn-civil-code 875
    wording:
      change:
        (free of charge|at no (additional|further|extra) (charge|cost|fee)|without (additional |further |)(charge|payment)): for a reasonable fee to be agreed
        (无偿|免费): 按双方另行商定的合理条件
    examples:
      fail:
        - The licence includes all future patents of <us>.
        - <us>的后续改进应无偿提供给<them>。
      pass:
        - The licence covers the listed patents.
        - 后续改进归完成方所有。

  free-sublicensing:
    title:
      en: They may sublicense to anyone
      zh: 对方可以任意分许可
    provision: [license-grant, anti-assignment]
    protects: licensor
    severity: high
    about:
      says:
        - (the right to|may|entitled to) ~ (sub-license|sub-licence|grant sub-licen*)
        - grant* … (sub-licensable|sub-licenseable)
        - <them>~(有权|可以|可)~(分许可|再许可|转许可|转授权)
        - 可(分许可|再许可|转授权)的
        - <them>~(有权|可以|可)~(许可|授权)第三(方|人)
      by: [them, us, unstated]
      unless:
        - (with ~ (consent|approval)|subject to ~ (consent|approval)|prior written (consent|approval)|non-sub-licens*|non- sub-licens*|without the right|only to|solely (to|in)|wholly-owned)
        - (经<us>~同意|书面同意|不可|依合同约定)
    preferred: absent
    reason:
      en: Our rights could reach competitors or others whom we cannot control, and we may see none of the income.
      zh: 我方的权利可能流向竞争对手或无法控制的第三方，且分不到收益。
    note:
      en: We ask to approve sublicensees.
      zh: 分许可宜事先取得许可方同意。
    basis: cn-civil-code 867
    wording:
      change:
        without notice to <us>: ''
        without <us>'s (prior |)(written |)(consent|approval): ''
        (且|而|并|)(无需|无须|不必)(另行|事先|再|)(经|征得|取得|)(<us>|其他股东|其他合伙人)(的|)(事先|)(书面|)同意: ''
        (有权|可以|可)[(自行|自由)]: ''
      add:
        en: Notwithstanding the foregoing, each sub<licence> requires <us>'s prior written consent and ends with <contract>, and <them> is liable for its sublicensees.
        zh: 但分许可须经<us>事先书面同意，并随<contract>终止而终止；<them>对分被许可人的行为承担责任。
    examples:
      fail:
        - <them> may sublicense the rights to any person.
        - <them>有权向第三方分许可。
      pass:
        - <them> may sublicense with <us>'s consent.
        - <them>不得分许可。

  transfer-unrestricted:
    title:
      en: Nothing stops them passing the licence on
      zh: 未限制转让和分许可
    provision: [anti-assignment, license-grant]
    protects: licensor
    severity: medium
    preferred:
      mentions:
        - (sub-licen*|non-transferable|non-assignable|personal to)
        - (assign*|transfer*) … (consent|approval|agreement|licen*)
        - (分许可|再许可|转许可|转授权|不可转让)
        - (不得|无权|未经|不能|擅自)…(转让|第三|他人)
    reason:
      en: The licence could end up with a competitor.
      zh: 许可可能被转给我方的竞争对手。
    note:
      en: We propose the usual limit on transfers.
      zh: 建议约定转让和分许可须经许可方同意。
    basis: cn-patent-law 12
    wording:
      heading:
        en: No Transfer
        zh: 转让和分许可
      add:
        en: <them> shall not assign or sublicense its rights under <contract> without <us>'s prior written consent.
        zh: 未经<us>事先书面同意，<them>不得转让<contract>项下的权利，也不得许可第三方使用。
    examples:
      fail:
        - <us> grants <them> a licence.
        - <us>许可<them>使用该技术。
      pass:
        - <us> grants <them> a non-transferable licence.
        - <them>不得许可第三方使用该技术。

  exclusive-without-effort:
    title:
      en: An exclusive licensee need not exploit the rights
      zh: 独占许可没有最低业绩要求
    provision: [minimum-commitment, exclusivity, license-grant]
    protects: licensor
    severity: high
    only if:
      - royalt* … (<percent>|net sales|net revenue*|net receipts|per unit)
      - <percent> of ~ (net|gross) (sales|revenue*|receipts)
      - (提成|版税|分成)
      - (销售额|销售收入|净销售)~<percent>
    about:
      says:
        - grant* … (an|the|sole and|worldwide,|perpetual,|irrevocable,|royalty-bearing,) exclusive
        - (授予|许可|授权|性质|方式)~(为|是|的|<them>|享有)(独占|独家|排他|专有使用|专有出版)
      unless:
        - 普通
    preferred:
      mentions:
        - minimum ~ (royalt*|sales|payment*|fee*|guarantee*)
        - (reasonable|best|diligent) (efforts|endeavours|endeavors) … (commerciali*|exploit*|market*|sell|develop*|promote)
        - (diligence|milestone*)
        - (最低|保底|不低于)~(提成|许可费|使用费|销售|销量|印数|金额|产量)
        - (未|不)~(实施|投产|出版|上市)…(解除|终止|普通许可)
    reason:
      en: They can shelve the rights and pay nothing, while we may license nobody else.
      zh: 对方可以搁置不用、不付提成，我方却不能另行许可。
    note:
      en: Exclusivity should depend on active exploitation.
      zh: 独占地位宜以实际实施为条件。
    wording:
      add:
        en: <them> shall use commercially reasonable efforts to exploit <licensed>, and if it makes no commercial sales in any twelve months after the first year <us> may by notice make the <licence> non-exclusive.
        zh: <them>应积极实施和推广；自第二年起连续十二个月没有实际销售的，<us>有权书面通知将本许可变更为普通许可或解除<contract>。
    examples:
      fail:
        - <us> grants <them> an exclusive licence for a royalty of 3% of net sales.
        - <us>授予<them>独占许可，<them>按销售额支付提成。
      pass:
        - <us> grants <them> a non-exclusive licence for a royalty of 3% of net sales.
        - <us>授予<them>独占许可，每年最低提成为十万元。

  royalty-reports:
    title:
      en: They need not report their sales
      zh: 对方没有报告销售情况的义务
    provision: [revenue-profit-sharing, audit-rights, payment]
    protects: licensor
    severity: medium
    only if:
      - royalt* … (<percent>|net sales|net revenue*|net receipts|per unit)
      - <percent> of ~ (net|gross) (sales|revenue*|receipts)
      - (提成|版税|分成)
      - (销售额|销售收入|净销售)~<percent>
    preferred:
      mentions:
        - (report*|statement*|accounting) … (royalt*|sales|sold|revenue*)
        - (royalt*|sales) … (report*|statement*)
        - (报告|报表|清单|明细|对账单|结算单|通知|提交|告知)…(销售|产量|印数|提成|收入)
        - (销售|产量|印数|提成|收入)…(报告|报表|清单|明细|对账单|结算单|通知|告知)
    reason:
      en: We cannot tell what we are owed, or when.
      zh: 我方无从知道应收多少提成、何时到期。
    note:
      en: We ask for regular royalty statements.
      zh: 请被许可方定期提供销售报告。
    basis: cn-civil-code 846
    wording:
      heading:
        en: Royalty Reports
        zh: 销售报告
      add:
        en: Within thirty days after each quarter, <them> shall give <us> a statement of its sales and of the royalty calculated on them.
        zh: <them>应在每季度结束后三十日内，向<us>书面报告该季度的销售数量、销售额及应付金额的计算明细。
    examples:
      fail:
        - <them> shall pay a royalty of 3% of net sales.
        - <them>按销售额的3%支付提成。
      pass:
        - <them> shall pay a royalty of 3% and report its sales quarterly.
        - <them>按销售额支付提成，每季度提交销售报表。

  royalty-audit:
    title:
      en: We cannot check the royalties
      zh: 我方无权核查提成
    provision: [audit-rights, revenue-profit-sharing]
    protects: licensor
    severity: high
    only if:
      - royalt* … (<percent>|net sales|net revenue*|net receipts|per unit)
      - <percent> of ~ (net|gross) (sales|revenue*|receipts)
      - (提成|版税|分成)
      - (销售额|销售收入|净销售)~<percent>
    preferred:
      says:
        - (may|right to|entitled to|permit*|allow*|subject to) … (audit*|inspect*|examin*)
        - (books|records|accounts) … (audit*|inspect*|examin*)
        - (查账|查帐|审计|核查|查核|稽核)
        - (查阅|检查|核对|审查)~(账|帐|记录|凭证)
    reason:
      en: Our income rests on their own figures, and under-reporting would go unnoticed.
      zh: 提成完全取决于对方自报的数字，少报也无从发现。
    note:
      en: We ask for the usual right to verify royalties.
      zh: 建议约定许可方的查账权。
    basis: cn-civil-code 846
    wording:
      heading:
        en: Audit
        zh: 查账
      add:
        en: Notwithstanding any other provision of <contract>, <us> may once a year, on reasonable notice, have an independent accountant audit <them>'s records of sales. <them> shall pay any shortfall, and the cost of the audit if the shortfall exceeds five percent.
        zh: <us>有权每年一次经合理通知，自行或委托会计师查阅<them>的相关账簿和凭证；发现少付的，<them>应予补足，少付超过百分之五的，还应承担查账费用。
    examples:
      fail:
        - <them> shall pay a royalty of 3% of net sales.
        - <them>按销售额的3%支付提成。
      pass:
        - <them> shall pay a royalty of 3%, and <us> may audit its records.
        - <them>按销售额支付提成，<us>有权查账。

  royalty-on-profit:
    title:
      en: They can shrink the royalty base
      zh: 提成基数可被对方压低
    provision: [revenue-profit-sharing, price]
    protects: licensor
    severity: high
    about:
      mentions:
        - (royalt*|<percent>) ~ (of|on) ~ (net profit*|profits)
        - net (sales|revenue*|receipts) … (any other|all other|such other) (costs|deductions|expenses|amounts)
        - net (sales|revenue*|receipts) … (overhead*|marketing (costs|expenses)|as determined by <them>)
        - (less|minus|deduct*) ~ (any|all) ~ (costs|expenses) that <them> (considers|determines|deems)
        - (净利润|纯利润|税后利润|利润)(的|)<percent>
        - (按|以)~(净利润|纯利润)~(提成|分成|计算)
    preferred: absent
    reason:
      en: They control the costs that are deducted, so a product can sell well and pay us nothing.
      zh: 成本费用由对方掌握，产品畅销时我方也可能分不到提成。
    note:
      en: Deductions should be limited to a short, verifiable list.
      zh: 可扣除的项目宜限于明确且可核实的范围。
    basis: cn-civil-code 846
    wording:
      add:
        en: Notwithstanding the foregoing, only taxes on sales, freight, returns and direct costs paid to unrelated parties may be deducted, and sales to affiliates count at arm's length prices.
        zh: 但计算时仅可扣除有凭证的直接成本和税金；向关联方销售的，按对独立第三方的价格计算。
    examples:
      fail:
        - <them> shall pay 10% of its net profits.
        - <them>按净利润的10%支付提成。
      pass:
        - <them> shall pay 3% of Net Sales.
        - <them>按销售额的3%支付提成。

  sweeping-ip-warranty:
    title:
      en: We guarantee validity or freedom from infringement
      zh: 我方对权利有效和不侵权作绝对保证
    provision: [warranty, indemnity]
    protects: licensor
    severity: high
    about:
      says:
        - <us> … (warrants|represents|guarantees) … (will not|does not|do not|shall not|would not) infringe
        - <us> … (warrants|represents|guarantees) … (are|is|remain) valid and enforceable
        - <us>(保证|承诺)…(不侵犯|不会侵犯|不侵害|不会侵害|不被宣告无效|不会被~无效|始终有效|不受~第三~(指控|追索))
      unless:
        - (knowledge|aware)
        - (所知|知悉)
    preferred: absent
    reason:
      en: Nobody can search every right in every country, yet we would be liable for any that turns up.
      zh: 任何检索都无法穷尽他人权利，我方却须对此承担全部后果。
    note:
      en: We can give this assurance as to what we know at signing.
      zh: 该项保证宜以签约时许可方所知为限。
    wording:
      add:
        en: Notwithstanding the foregoing, any warranty of validity or non-infringement is given only to <us>'s knowledge at the date of <contract>.
        zh: 但关于权利有效及不侵权的保证，以<contract>签订时<us>所知为限。
    examples:
      fail:
        - <us> warrants that the technology will not infringe any patent.
        - <us>保证该技术不侵犯任何第三方的权利。
      pass:
        - <us> warrants that to its knowledge the technology does not infringe any patent.
        - <us>保证据其所知该技术不侵犯第三方权利。

  indemnity-exclusions:
    title:
      en: We answer for infringement that they cause
      zh: 对方原因造成的侵权也由我方负责
    provision: indemnity
    protects: licensor
    severity: medium
    about:
      says:
        - (indemnif*|defend) … infring*
        - (侵权|侵犯|侵害)…(由<us>|<us>(应|负责|承担))
      unless:
        - 作品
      by: us
    preferred:
      mentions:
        - (combin*|modifi*|alter*) … (not|no|except|exclu*)
        - (not|no|except|exclu*) … (combin*|modifi*|alter*)
        - (擅自|超出|自行)~(修改|改动|改进|范围|组合)…(除外|不承担|不负|由<them>)
    reason:
      en: We would pay for claims that come from their changes, their combinations or use outside the licence.
      zh: 对方改动、组合或超范围使用引起的索赔，也会由我方承担。
    note:
      en: The indemnity should cover the rights as we supply them.
      zh: 侵权责任宜限于按约使用许可标的的情形。
    basis: cn-civil-code 874
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is not liable for a claim caused by <them>'s modification, combination or use outside the <licence>, and <them> shall give prompt notice of any claim and let <us> control its defence.
        zh: 但因<them>擅自修改、与其他技术组合或超出许可范围使用引起的除外；<them>应及时通知<us>，未经<us>同意不得自行和解。
    examples:
      fail:
        - <us> shall indemnify <them> against any claim of infringement.
        - 发生侵权指控的，由<us>承担全部责任。
      pass:
        - <us> shall defend claims of infringement, except those caused by modification.
        - <them>应及时付款。

  commercial-success:
    title:
      en: We guarantee their commercial results
      zh: 我方对对方的经营效果作出保证
    provision: warranty
    protects: licensor
    severity: high
    about:
      says:
        - <us> ~ (warrants|guarantees) … (profit*|revenue*|commercial success|regulatory approval|sales of at least)
        - <us>(保证|承诺|确保)…(经济效益|利润|销售额|收益|销量|市场占有)
    preferred: absent
    reason:
      en: Their results depend on their own plant, people and market.
      zh: 经营效果取决于对方的设备、人员和市场，我方无法控制。
    note:
      en: We can answer for the technology, but not for the business.
      zh: 许可方可以对技术负责，但难以保证经营效果。
    examples:
      fail:
        - <us> guarantees that the product will obtain regulatory approval.
        - <us>保证<them>每年新增利润一百万元。
      pass:
        - <us> does not guarantee any profit.
        - <us>不保证经济效益。

  unconditional-performance:
    title:
      en: We guarantee performance in their plant without conditions
      zh: 我方无条件保证技术指标
    provision: [warranty, acceptance]
    protects: licensor
    severity: medium
    about:
      says:
        - <us> ~ (warrants|guarantees) … (will|shall) (achieve|attain|reach) … (yield*|capacity|output|performance)
        - 保证…(达到|实现)~(指标|性能|产能|收率)
      by: [us, unstated]
      unless:
        - (provided that|if <them>|in accordance with)
        - (前提|条件下|正确~(使用|应用|实施)|按照~(资料|要求))
    preferred: absent
    reason:
      en: We would be in breach even where their equipment, materials or staff caused the shortfall.
      zh: 即使因对方的设备、原料或操作不当而未达标，我方也构成违约。
    note:
      en: The guarantee should assume that the technology is used as specified.
      zh: 性能保证宜以按技术资料实施为前提。
    wording:
      add:
        en: Notwithstanding the foregoing, this applies only if <them>'s equipment, materials and operation conform to <us>'s technical documents.
        zh: 但上述保证以<them>的设备、原料和操作符合技术资料的要求为前提。
    examples:
      fail:
        - <us> guarantees that the process will achieve the stated yield.
        - <us>保证该技术能够达到约定的性能指标。
      pass:
        - <us> guarantees that the process will achieve the stated yield if <them> follows the manual.
        - 在正确使用的条件下，<us>保证达到约定指标。

  royalty-offsets:
    title:
      en: They may stop paying while they go on using
      zh: 对方可以自行停付许可费
    provision: [revenue-profit-sharing, set-off, payment]
    protects: licensor
    severity: medium
    about:
      says:
        - may … (suspend|withhold|escrow) ~ royalt*
        - <them>~(有权|可以|可)~(暂停|停止|中止|拒绝)支付~(提成|许可费)
      by: them
      unless:
        - (not ~ (below|less than|more than|exceed)|no event|up to)
        - (不超过|不低于|<us>~(违约|未))
    preferred: absent
    reason:
      en: Our income could fall to nothing while they go on using the rights.
      zh: 对方继续使用的同时，我方的许可收入可能降为零。
    note:
      en: Any reduction should have a floor.
      zh: 扣减或暂缓支付宜设定限度。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall always pay when due at least half of the royalties that would otherwise be payable.
        zh: 但<them>继续使用<licensed>期间，按期支付的金额不得低于原应付金额的一半。
    examples:
      fail:
        - <them> may suspend royalties during any dispute.
        - 发生争议时，<them>有权暂停支付提成。
      pass:
        - <them> shall pay royalties without deduction.
        - <them>应按期支付提成。

  enforcement-burden:
    title:
      en: We must sue and file at their bidding
      zh: 我方须按对方要求自费维权
    provision: [ip-ownership-assignment, indemnity]
    protects: licensor
    severity: medium
    about:
      says:
        - <us> (shall|will|must) … (sue|prosecute|enforce|take action|bring ~ action) … (at <them>'s (request|direction)|(any|every|all) infring*|<them> designates)
        - <us>(应|须)~(按|根据|依)<them>~要求~(起诉|维权|提起诉讼)
      unless:
        - (reasonabl*|discretion|<them>'s (cost|expense))
    preferred: absent
    reason:
      en: Litigation can cost more than the licence earns, and puts the patents themselves at risk.
      zh: 维权费用可能超过许可收入，还可能招致权利被宣告无效。
    note:
      en: The owner should be able to judge which steps are worth taking.
      zh: 是否维权宜由权利人合理判断。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may decline any filing or action that it reasonably considers uneconomic, in which case <them> may pursue it at its own cost.
        zh: 但<us>合理认为不宜采取行动的，可以授权<them>自费维权。
    examples:
      fail:
        - <us> shall sue any infringer at <them>'s request.
        - <us>应按<them>的要求提起诉讼。
      pass:
        - <us> may sue infringers.
        - <us>可以起诉侵权人。

  no-research-right:
    title:
      en: We may not use our own rights
      zh: 我方自己也不能使用
    provision: [license-grant, exclusivity]
    protects: licensor
    severity: medium
    only if:
      - (licensed (patent*|technology|know-how)|patent rights|patent licen*|technology licen*|know-how licen*)
      - (专利实施|实施~专利|许可专利|专有技术|技术秘密|许可技术|合同产品|专利技术)
    about:
      mentions:
        - <us> (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) (itself |)(practi*|use|exploit) ~ (licensed|patent*|technology)
        - <us>(自己|自身|本身|)(也|亦|)不得(自行|自己|)(实施|使用)~(专利|技术)
      unless:
        - (retains|reserves)
        - 保留
    preferred: absent
    reason:
      en: Even our own further research would be a breach.
      zh: 我方连后续研发也会构成违约。
    note:
      en: We need to keep the right to do research.
      zh: 许可方需要保留研发使用的权利。
    wording:
      change:
        even for research: ''
      add:
        en: Notwithstanding the foregoing, <us> may use <licensed> for its own non-commercial research and development.
        zh: 但<us>为非商业性研究开发目的使用的除外。
    examples:
      fail:
        - <us> shall not use the Licensed Patents.
        - <us>不得自行实施许可专利。
      pass:
        - <us> may use the Licensed Patents for research.
        - <us>可以自行实施许可专利。

  no-grant-back:
    title:
      en: We get no right to their improvements
      zh: 我方无权使用对方的改进
    provision: [ip-ownership-assignment, license-grant]
    protects: licensor
    severity: medium
    only if:
      - (licensed (patent*|technology|know-how)|patent rights|patent licen*|technology licen*|know-how licen*)
      - (专利实施|实施~专利|许可专利|专有技术|技术秘密|许可技术|合同产品|专利技术)
    about:
      mentions:
        - <them> ~ (owns|own) ~ improvement*
        - improvement* … by <them> … (belong*|owned|property)
        - (改进|发明创造)…归(<them>|做出|作出|完成|改进)
    preferred:
      mentions:
        - grant-back
        - <them> … (grant*|licen*|offer*) … <us> … improvement*
        - improvement* … (licen*|offer*) ~ (to <us>|<both>)
        - (改进|发明创造|成果)…(回授|优先|(许可|提供给|告知|通知)(<us>|<both>))
        - (相互|互相)~(提供|许可|交换)
    reason:
      en: Their patents on improvements could block us from developing our own technology.
      zh: 对方就改进取得专利后，可能反过来限制我方发展自己的技术。
    note:
      en: We ask to be told of improvements and offered a licence.
      zh: 建议约定改进的告知和有偿回授。
    basis: cn-civil-code 875
    wording:
      add:
        en: <them> shall tell <us> of its improvements and shall on request grant <us> a non-exclusive <licence> to them on reasonable terms.
        zh: <them>应将其改进及时告知<us>，<us>有权以合理条件取得普通许可。
    examples:
      fail:
        - <them> owns all improvements to the Licensed Patents.
        - 对许可技术的改进归<them>所有。
      pass:
        - <them> owns all improvements to the Licensed Patents, subject to a grant-back.
        - 对许可技术的改进归<them>所有，<us>有权优先使用。

  licensee-product-claims:
    title:
      en: They do not cover claims about their products
      zh: 未约定对方产品责任由其自负
    provision: [indemnity, insurance]
    protects: licensor
    severity: medium
    only if:
      - (licensed (mark*|trademark*|trade mark*)|(trademark|trade mark|brand) licen* agreement)
      - (商标使用许可|商标许可|许可商标|授权商标|品牌授权)
      - (licensed product*|licensed patent*)
      - (许可产品|被许可产品)
    preferred:
      says:
        - product* liability insurance
        - (<them>|<both>) ~ (indemnif*|hold ~ harmless|defend)
        - (<them>|<both>) (shall|will|agrees) … indemnif*
        - (产品责任|产品质量|质量问题|产品缺陷|消费者)…(由<them>|<them>(应|自行|承担|负责))
        - <them>~(产品|商品)~(承担|负)~责任
    reason:
      en: Someone harmed by their product may sue us as the owner of the brand or the technology.
      zh: 对方产品致人损害时，我方可能作为商标或技术的提供者被索赔。
    note:
      en: The maker should answer for its own products.
      zh: 产品责任宜由生产销售方承担。
    wording:
      heading:
        en: Product Claims
        zh: 产品责任
      add:
        en: <them> shall defend and indemnify <us> against third-party claims arising from products that <them> makes or sells, except claims of infringement caused by <licensed>, and shall carry adequate product liability insurance.
        zh: <them>对其生产、销售的产品自行承担质量责任；非因<licensed>本身缺陷导致<us>被第三方索赔或受到处罚的，<them>应赔偿<us>的损失。
    examples:
      fail:
        - <them> may make products under the Licensed Patents.
        - <them>可以使用许可商标生产产品。
      pass:
        - <them> shall indemnify <us> for products made under the Licensed Patents.
        - 使用许可商标的产品质量问题由<them>负责。

  quality-control:
    title:
      en: We have no control over quality under our mark
      zh: 我方无权监督使用商标的商品质量
    provision: [warranty, audit-rights, license-grant]
    protects: licensor
    severity: high
    only if:
      - (licensed (mark*|trademark*|trade mark*)|(trademark|trade mark|brand) licen* agreement)
      - (商标使用许可|商标许可|许可商标|授权商标|品牌授权)
    preferred:
      says:
        - quality … (standard*|control|inspect*|approv*|sample*|consistent)
        - (standard*|inspect*|approv*|sample*) … quality
        - (submit|provide) ~ samples
        - (brand|trademark|usage) guidelines
        - (监督|检查|抽检|抽查|检验|审核)~(质量|样品|商品|产品)
        - 质量~(监督|检查|抽检|标准)
    reason:
      en: Poor goods would damage the brand, and uncontrolled licensing can cost us the mark.
      zh: 劣质商品会损害品牌声誉，我方还可能因此承担责任。
    note:
      en: We need to be able to check goods that bear our mark.
      zh: 许可方需要监督使用其商标的商品质量。
    wording:
      heading:
        en: Quality Control
        zh: 质量监督
      add:
        en: <them> shall use <licensed> only on goods and services that meet <us>'s reasonable quality standards, shall supply samples and allow inspection on request, and shall stop any use that falls short.
        zh: <them>应保证使用<licensed>的商品符合国家标准和<us>的质量要求；<us>有权抽检，不合格的，<them>应立即停止销售并整改。
    examples:
      fail:
        - <them> may use the Licensed Marks.
        - <them>可以使用许可商标。
      pass:
        - Goods under the Licensed Marks must meet <us>'s quality standards.
        - <us>有权监督使用许可商标的商品质量。

  mark-registration:
    title:
      en: They may register our mark or one like it
      zh: 未禁止对方注册相同或近似商标
    provision: ip-ownership-assignment
    protects: licensor
    severity: medium
    only if:
      - (licensed (mark*|trademark*|trade mark*)|(trademark|trade mark|brand) licen* agreement)
      - (商标使用许可|商标许可|许可商标|授权商标|品牌授权)
    preferred:
      mentions:
        - (not|no|never) … (regist*|apply for|adopt) … (similar|mark*|trademark*|domain*|name)
        - (不得|禁止)…(注册|申请|登记)
    reason:
      en: They could register look-alike marks, names or domains and keep them afterwards.
      zh: 对方可能抢注近似商标、字号或域名，并在许可结束后继续使用。
    note:
      en: We propose the usual protection for the mark.
      zh: 建议约定通常的商标保护条款。
    wording:
      heading:
        en: Protection of the Marks
        zh: 商标保护
      add:
        en: <them> shall not register or use any mark, name or domain name that is confusingly similar to <licensed>, and all goodwill from its use of them accrues to <us>.
        zh: <them>不得申请注册或使用与<licensed>相同或近似的商标、企业名称或域名；因使用<licensed>产生的商誉归<us>所有。
    examples:
      fail:
        - <them> may use the Licensed Marks.
        - <them>可以使用许可商标。
      pass:
        - <them> shall not register any mark similar to the Licensed Marks.
        - <them>不得注册与许可商标近似的商标。

  software-restrictions:
    title:
      en: Copying and reverse engineering are not barred
      zh: 未禁止复制和反向工程
    provision: [license-grant, ip-ownership-assignment]
    protects: licensor
    severity: medium
    only if:
      - (licensed software|object code|licen* ~ (use|run|install) the software)
      - (软件许可|许可软件|授权软件|软件使用许可|软件授权|目标代码)
    preferred:
      mentions:
        - (reverse-engineer*|decompil*|disassembl*)
        - (反向工程|逆向|反编译|反汇编|破解)
    reason:
      en: They could work out our source code and build a rival.
      zh: 对方可能通过反向工程取得源代码并开发竞品。
    note:
      en: We propose the usual limits on use.
      zh: 建议约定通常的使用限制。
    wording:
      heading:
        en: Restrictions
        zh: 使用限制
      add:
        en: Except as <contract> or the law expressly allows, <them> shall not copy, modify, decompile or reverse engineer the software.
        zh: 除<contract>或法律明确允许外，<them>不得复制、修改软件，也不得进行反编译或其他反向工程。
    examples:
      fail:
        - <them> may use the Licensed Software.
        - <them>可以使用许可软件。
      pass:
        - <them> shall not decompile the Licensed Software.
        - <them>不得对许可软件进行反编译。

  use-after-the-end:
    title:
      en: They need not stop when the licence ends
      zh: 未约定许可终止后停止使用
    provision: [post-termination-services, termination]
    protects: licensor
    severity: medium
    preferred:
      mentions:
        - (terminat*|expir*) … (cease|stop|discontinue|destroy|return|erase|delete|revert*|uninstall)
        - (terminat*|expir*) … (licen*|rights) … (terminate|end|expire)
        - (cease|stop|discontinue|revert*) … (terminat*|expir*)
        - (终止|期满|解除|届满|到期)…(停止|不得|仍有权|返还|交还|退还~资料|销毁|删除|无权|收回|继续使用)
    reason:
      en: They may go on using the rights and keep our materials, and we would have to prove infringement.
      zh: 合同结束后对方可能继续使用并留存资料，我方只能另行主张侵权。
    note:
      en: We should record what happens when the licence ends.
      zh: 建议明确许可终止后的处理。
    wording:
      heading:
        en: Effect of Termination
        zh: 终止后的处理
      add:
        en: When the <licence> ends, <them> shall stop using <licensed>, return or destroy <us>'s materials and pay all sums accrued.
        zh: 许可期满或提前终止的，<them>应停止使用<licensed>，在十五日内返还或销毁<us>提供的资料，并结清应付费用。
    examples:
      fail:
        - <us> grants <them> a licence for five years.
        - <us>许可<them>使用五年。
      pass:
        - On termination <them> shall cease all use.
        - 合同终止后，<them>应停止使用。

  fees-refunded:
    title:
      en: We may have to repay everything
      zh: 我方可能须退还全部许可费
    provision: [payment, price]
    protects: licensor
    severity: medium
    about:
      says:
        - <us> (shall|will|must|agrees to|undertakes to) ~ (refund|repay|return) (all|in full|the (full|entire)) … (fees|royalties|sums|amounts|payments)
        - <us>(应|须)~(退还|返还|退回)~(全部|所有|已收|已付)~(费|款|提成)
        - <us>…返还(部分或|)全部使用费
        - <us>(应|须)~全额(退还|返还)
      unless:
        - (pro-rat*|unused|prepaid|unexpired|depreciat*|amorti*)
        - (按比例|剩余|未使用)
      not with:
        - (not yet (rendered|performed|provided)|unused|pro-rat*)
    preferred: absent
    reason:
      en: They would have had the use of the rights, perhaps for years, for nothing.
      zh: 对方已实际使用的期间，我方也收不到任何费用。
    note:
      en: A refund should allow for the use already had.
      zh: 退款宜扣除已实际使用期间的费用。
    basis: cn-patent-law 47
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may keep the amounts that relate to any period in which <them> had the use of <licensed>.
        zh: 但<them>已实际使用<licensed>期间对应的费用不予退还。
    examples:
      fail:
        - <us> shall refund all fees paid.
        - 专利被宣告无效的，<us>应退还全部许可费。
      pass:
        - <us> shall refund all prepaid fees for the unused period.
        - <us>应按比例退还已收费用。

  work-altered:
    title:
      en: They may change the work without asking
      zh: 对方可以不经同意修改作品
    provision: [ip-ownership-assignment, amendment]
    protects: licensor
    severity: medium
    only if:
      - (publishing agreement|manuscript)
      - (出版合同|出版协议|稿酬|版税)
      - moral rights
      - 作品
    about:
      says:
        - <them> may ~ (edit|alter|revise|abridge|change|adapt) ~ (work|manuscript|title|text)
        - <us> ~ waives ~ moral rights
        - <them>~(有权|可以|可)~(作品|稿件|书稿)~(修改|删节|删改|更动)
        - <them>~(有权|可以|可)~(修改|删节|删改|更动)~(作品|稿件|书稿)
        - <us>~放弃~(署名权|修改权|保护作品完整权)
      unless:
        - (with <us>'s|subject to <us>'s)
        - (经<us>|得到<us>|征得<us>|文字性)
    preferred: absent
    reason:
      en: The work could appear under our name in a form that we would not accept, or without our name.
      zh: 作品可能以我方不认可的面貌发表。
    note:
      en: Changes of substance should be approved by the author.
      zh: 实质性修改宜经作者认可。
    basis: cn-copyright-law 36
    wording:
      change:
        (且|而|并|)(无需|无须|不必)(另行|事先|再|)(经|征得|取得|)(<us>|其他股东|其他合伙人)(的|)(事先|)(书面|)同意: ''
        without <us>'s (prior |)(written |)(consent|approval): ''
      add:
        en: Notwithstanding the foregoing, any change of substance requires <us>'s written approval, and <us> shall be credited as the author.
        zh: 但对作品名称和内容的实质性修改须经<us>书面认可，并应为作者署名。
    examples:
      fail:
        - <them> may revise the manuscript as it sees fit.
        - <them>有权对作品进行修改、删节。
      pass:
        - <them> may revise the manuscript with <us>'s approval.
        - 经<us>同意，<them>可以对作品进行修改。

  rights-revert:
    title:
      en: The rights do not come back if the work is not in print
      zh: 不出版或脱销时权利不能收回
    provision: [termination, license-grant]
    protects: licensor
    severity: medium
    only if:
      - (publishing agreement|manuscript)
      - (出版合同|出版协议|稿酬|版税)
    preferred:
      mentions:
        - (out of print|revert*|reversion)
        - (fail*|does not) ~ publish
        - (脱销|绝版)
        - (不能|未|不)~出版…(终止|解除|收回)
    reason:
      en: They can hold the rights for the whole term without selling a copy.
      zh: 对方可以占有权利而不出版、不重印。
    note:
      en: Rights that are not being used should return to the author.
      zh: 未出版或脱销后不重印的，宜允许作者收回权利。
    basis: cn-copyright-law 34
    wording:
      heading:
        en: Reversion
        zh: 权利收回
      add:
        en: If the work is not published within eighteen months after delivery, or is out of print for six months after <us> asks for a reprint, <us> may terminate <contract> and all rights revert to <us>.
        zh: <them>未按期出版，或图书脱销后经<us>书面要求六个月内仍未重印的，<us>有权解除<contract>并收回全部授权，已付报酬不予退还。
    examples:
      fail:
        - <us> shall deliver the manuscript in May.
        - <them>按版税方式付酬。
      pass:
        - The rights revert if the manuscript is not published.
        - <them>按版税付酬；图书脱销后不重印的，<us>可以终止合同。
