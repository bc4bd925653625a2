# Positions for a non-disclosure agreement. The gravest points come first.
# In a mutual one we hold both roles, so opposed rules meet at the same middle ground, and wording names no party.
name:
  en: Non-disclosure
  zh: 保密协议
  pt: Confidencialidade
rules:
  non-compete:
    title:
      en: The NDA restricts our business
      zh: 保密协议夹带竞业或排他限制
    provision: [non-compete, exclusivity]
    protects: either side
    severity: high
    about:
      mentions:
        - ((shall|will|may|must|agree*|undertake*) (not|never)|not to|neither|nor|refrain from|prohibited from) … (compete with|compete against|engage in ~ compet*|(business|activit*|product*|service*) ~ (that|which) ~ competes|competing (business|product*|service*)|in competition with)
        - ((shall|will|may|must|agree*|undertake*) (not|never)|not to|neither|nor|refrain from|prohibited from) … (work for|do business with|provide services to|deal with|be employed by) ~ competitor*
        - ((shall|will|may|must|agree*|undertake*) (not|never)|not to|neither|nor|refrain from|prohibited from) … (negotiat*|discussions|solicit ~ (offers|proposals)) … (any other|another|any third) … (similar|alternative|competing)
        - (negotiate|deal) exclusively
        - (不得|不会|禁止|不从事)…(从事|经营|开发|研发|生产|销售|任职|投资|开展)…(竞争|同类|相同或(者|)(类似|相似|近似))
        - (不得|禁止)…(竞争关系|竞争对手|竞争者|同类~(企业|单位))…(合作|任职|工作|服务|交易|兼职)
        - 不得…(其他|任何)第三方…(类似|同类|相同)~(合作|洽谈|交易|项目)
        - 不得与(任何|)其他…(接触|洽谈|谈判|磋商)
      by: [us, both]
      unless:
        - (nothing|not be construed|not (restrict|prevent|prohibit|preclude|limit))
        - (used|use|using) ~ (information|material*) … compet*
        - (利用|使用)~(保密信息|商业秘密|保密资料|秘密)
        - (经济补偿|补偿金|不限制|不妨碍)
    not if:
      - (支付|给予|发放)~竞业~补偿
      - 按月~(支付|给予|发放)~补偿
      - <them> shall pay … (during|for|in consideration of) ~ (non-compet*|restricted period)
    preferred: absent
    fallbacks:
      - name:
          en: a limit on using the information only
          zh: 仅限制利用保密信息竞争
        wording:
          add:
            en: Notwithstanding the foregoing, this restriction applies only to activities that use <secrets>.
            zh: 但上述限制仅适用于利用<secrets>从事的活动。
    reason:
      en: It would shut us out of a market whether or not we use their information, and we are paid nothing for it.
      zh: 不论是否使用对方的信息，我方都被排除在相关业务之外，且没有任何补偿。
    note:
      en: An NDA should protect information, and leave both parties free to do business.
      zh: 保密协议旨在保护信息，不宜限制正常的经营或择业，建议删除。
    covered by: [prc-non-compete-term, prc-non-compete-pay]
    wording:
      delete: true
    examples:
      fail:
        - <us>应严格保密。<us>两年内不得从事同类业务。<them>无需支付竞业补偿。
        - <us> shall keep the plans secret. <us> shall not engage in any business that competes with <them>.
        - <us>应严格保密。<us>三年内不得从事与<them>相竞争的业务。
      pass:
        - <us>两年内不得从事同类业务。<them>应向<us>支付竞业限制补偿金。
        - <us> shall not compete with <them>. <them> shall pay half salary during the restricted period.
        - Nothing in this Agreement prevents <us> from selling competing products.
        - <us>不得利用保密信息开发与<them>相竞争的产品。

  residuals:
    title:
      en: They may use whatever they remember
      zh: 对方可自由使用“残留记忆”
    provision: [confidentiality, license-grant]
    protects: discloser
    severity: high
    about:
      mentions:
        - (use|using|free|right) … residual*
        - residual* … (may be used|free to use|any purpose)
        - (use|using) … (unaided|unassisted) memor*
        - (use|using) … retained in ~ (memory|memories|minds)
        - (使用|利用)…(残留|残余|留存)~(信息|记忆|知识)
        - (残留信息|残余信息|记忆)…(使用|利用|不受|不视为|不构成)
      unless:
        - (not|no) (grant |have |)(any |)(right*|licen*) ~ residual*
        - 不得~(使用|利用)~(残留|记忆)
    preferred: absent
    fallbacks:
      - name:
          en: general skills only
          zh: 仅限一般知识和技能
        wording:
          add:
            en: Notwithstanding the foregoing, this covers only general skills and experience, and not trade secrets or anything deliberately memorised.
            zh: 但上述信息仅限于一般知识、技能和经验，不包括商业秘密及刻意记忆的内容。
    reason:
      en: Anything that their people can remember is free to use, and misuse becomes almost impossible to prove.
      zh: 对方人员记住的内容即可自由使用，保密义务形同虚设，我方也难以举证。
    note:
      en: Information should stay protected however it is retained.
      zh: 保密信息不因留存方式不同而失去保护，建议删除。
    wording:
      delete: true
    examples:
      fail:
        - <them> shall keep the plans secret. <them> may use Residuals for any purpose.
        - <them>应严格保密。<them>可自由使用其人员记忆中留存的信息。
      pass:
        - <them> shall not use the plans.
        - <them>不得使用记忆中留存的信息。

  licence-to-secrets:
    title:
      en: We would license what we disclose
      zh: 披露即授予对方许可
    provision: license-grant
    protects: discloser
    severity: high
    about:
      says:
        - grants … licen* … (perpetual|irrevocable|royalty-free|worldwide|exploit|commerciali*|any purpose|sublicens*)
        - grants … (perpetual|irrevocable|royalty-free|worldwide) … licen*
        - (may|free to|right to) use ~ (information|material*) for any purpose
        - 授予…(永久|不可撤销|免费|无偿|可转许可)…(许可|使用权)
        - 有权~(永久|免费|无偿)~使用
      unless:
        - (feedback|solely (for|to)|only (for|to)|residual*)
        - (反馈|仅限于|仅为|仅用于)
      by: [us, both, unstated]
    preferred: absent
    reason:
      en: They could build on our information, or sell it, for nothing and without being in breach.
      zh: 对方可无偿利用我方信息进行开发或经营，且不构成违约。
    note:
      en: Any licence is better left to a later commercial agreement.
      zh: 许可事宜建议留待正式合作协议另行约定。
    wording:
      delete: true
      needs:
        - (information|material*|secret*)
        - (信息|资料|秘密)
    examples:
      fail:
        - The plans are secret. <us> grants <them> a perpetual licence to use the plans.
        - 图纸应予保密。<us>授予<them>永久、免费使用上述信息的许可。
      pass:
        - <us> grants <them> a royalty-free licence solely for the evaluation.
        - <us>未授予<them>任何许可。

  our-ip-taken:
    title:
      en: They would own what we create
      zh: 我方的成果归对方所有
    provision: ip-ownership-assignment
    protects: recipient
    severity: high
    about:
      says:
        - (improvement*|invention*|derivative*|modification*|development*|discover*|work product|ideas) … (made|conceived|developed|created|derived|resulting|arising|based) … (belong*|property of|owned by|vest*|assign*)
        - (assigns|shall assign|agrees to assign|will assign) … (improvement*|invention*|derivative*|discover*|right, title)
        - <them> ~ (owns|own) ~ (improvement*|invention*|derivative*)
        - (改进|衍生|发明|成果|知识产权)…(归|属于)<them>
        - (改进|衍生|研发成果|开发成果)…(归|属于)(披露方|提供方)
      unless:
        - (remain*|nothing|scope of ~ employment|course of ~ employment|during ~ employment)
        - (职务|工作任务|物质技术条件|仍归|仍属|不构成|不视为|不授予)
        - (保密信息|保密资料|商业秘密)(及其|的|及相关|所涉)~(所有权|知识产权)
      not with:
        - (prior to this agreement|made solely by <them>)
    preferred: absent
    reason:
      en: Our own work could pass to them, unpaid, merely because it touches the same subject.
      zh: 我方自行完成的成果，可能仅因与对方信息相关就被无偿取得。
    note:
      en: Each party should keep what it develops without the other's information.
      zh: 未使用对方保密信息形成的成果，应归完成方所有。
    wording:
      add:
        en: However, this does not apply to anything that existed beforehand, or that is developed without using <secrets> and outside any duties of employment.
        zh: 但此前已有的成果，以及未使用<secrets>且非因履行职务而独立完成的成果，不在此限。
    examples:
      fail:
        - All improvements made by <us> shall belong to <them>.
        - <us>完成的一切改进成果均归<them>所有。
      pass:
        - The plans remain the property of <them>.
        - 保密信息的知识产权归<them>所有。

  usual-exceptions:
    title:
      en: Even public information is covered
      zh: 没有约定保密信息的除外情形
    provision: confidentiality
    protects: recipient
    severity: high
    about:
      mentions:
        - (is|are|was|were|been|become*|became|be|enter*|fall*|come*|pass*|already|now|then)(,|)( (a |)part of| in| into| within| a matter of|)(,|) (the |)public (domain|knowledge|record)
        - (is|are|was|were|been|become*|became|be|already|now|then|made)(,|) (publicly (and widely |)(known|available|accessible|disclosed)|generally (known|available)|(known|available) to the (general |)public|public|available publicly)
        - (become*|became) ~ (publicly|public|generally)
        - (is|are|was|were) … (into|in|part of)(,|) the public domain
        - (into|in|part of) the public domain … (fault|breach|act|prior|before|time of)
        - (published|publicly (known|available)) (or|at the time|prior|before|through no|other than)
        - (exclud*|except|not (include|apply)|other than) … (public domain|publicly (known|available)|public knowledge)
        - (已|已经|成为|进入|属于|处于)~(公知|公开信息|公共领域|公有领域|公开领域|公众所知|公众知悉|公众可)
        - (已|已经|已被|已合法|已依法|而|而被)(公开|为公众)
        - (公开渠道|众所周知|公知信息|公知技术)
        - (非因|并非因|不是由于|非由于)…(公开|公众)
      unless:
        - until ~ (become*|enter*) ~ public*
        - (直至|直到|至)~(公开|公知|公众)
    preferred: present
    reason:
      en: We could be in breach for using what is public, what we already knew or what we work out for ourselves.
      zh: 使用已公开、我方原已掌握或独立开发的信息，也可能被主张违约。
    note:
      en: We ask for the customary exceptions.
      zh: 建议补充通行的除外情形。
    basis: cn-unfair-competition-law 10
    wording:
      add:
        en: The duties in <contract> do not apply to information that is or becomes public without breach of <contract>, was already known to <recipient>, is lawfully received from a third party free of any duty of confidence, or is independently developed without using <secrets>.
        zh: 下列信息不属于<secrets>：非因违反<contract>而已为公众所知悉的信息；在获得之前已合法掌握的信息；从不负保密义务的第三方合法取得的信息；未使用<secrets>而独立开发的信息。
    examples:
      fail:
        - <us> shall keep all information secret.
        - <us>应对全部信息严格保密，直至该信息已公开。
      pass:
        - This does not apply to information that is publicly available.
        - 已进入公共领域的信息不属于保密信息。

  purpose-limit:
    title:
      en: Their use of the information is not limited
      zh: 没有限定保密信息的用途
    provision: confidentiality
    protects: discloser
    severity: high
    about:
      mentions:
        - (not|nor|no|never|neither|refrain from|prohibited from) … (disclose|divulge|reveal|disseminate)
        - (keep|hold|treated|treat|maintained|maintain|retain|kept|held) … (in (strict |strictest |the strictest |trust and |)confidence|(strictly|as) confidential|secret)
        - keep ~ confidential
        - (不得|不会|不向|不以|不将|禁止|严禁)…(泄露|泄漏|披露|透露|公开)
        - (严格保密|予以保密|保守~秘密|(承担|负有)~保密(义务|责任))
    required: true
    preferred:
      mentions:
        - (used|use|using|utili*|exploit*) … (solely|only|exclusively|strictly) … (purpose*|evaluat*|in connection with|benefit|perform*|project|transaction|permitted|authori*|provid*|contemplated|necessary)
        - (only|solely) (be |)(used|use|utili*)
        - (not|nor|no|never|neither|refrain from|prohibited from) … (used|use|utili*|exploit*) … (except|other than|save|any (other |)purpose*|other purpose*|own (benefit|account|use|purpose*|advantage)|benefit of|beyond|outside|unless)
        - (limit|restrict)* ~ use ~ (to|for)
        - (used|use) … for no other
        - ((shall|will|may|must|agree*|undertake*) (not|never)|not to|neither|nor|refrain from|prohibited from) … (use(,| or| and) ~ disclose|disclose(,| or| and) ~ use|make use of|use (any |the |such |)(confidential|proprietary))
        - (not|nor|no|never|neither|refrain from|prohibited from) ~ (used|use) ~ for any
        - (仅|只|仅限|只能|仅可)~(用于|使用|为~目的)
        - (不得|不会|不将|禁止|不用|不以)…(用于|用作|使用|利用)
        - (使用|用途)~(仅限|限于)
    reason:
      en: They could use our information in their own business without disclosing it, and not be in breach.
      zh: 只禁止披露而不限制使用，对方将信息用于自身经营也不构成违约。
    note:
      en: The information should be used only for the purpose for which it is given.
      zh: 建议明确保密信息仅用于约定目的。
    basis: cn-civil-code 501
    wording:
      add:
        en: <secrets> shall be used only for the purpose for which it was disclosed.
        zh: <secrets>仅可用于提供该信息时约定的目的，不得用于其他任何用途。
    examples:
      fail:
        - <them> shall not disclose the information.
        - <them>不得向第三方披露保密信息。
      pass:
        - <them> shall use the information solely to evaluate the project.
        - <them>不得将保密信息用于本项目以外的目的。

  fixed-damages:
    title:
      en: A fixed sum is due for any breach
      zh: 违约即须支付固定违约金
    provision: liquidated-damages
    protects: recipient
    severity: medium
    about:
      says:
        - (liquidated damages|contractual penalty|as a penalty|penalty of|agreed damages|stipulated damages)
        - (pay|liable for|forfeit) ~ <amount> … (breach|violation|disclosure)
        - (breach|violat*) … pay ~ <amount>
        - (支付|承担|赔偿|偿付|赔付)…违约金
        - 违约金~(<amount>|<percent>|为|倍)
        - (赔偿金|赔偿|罚款|处以)(<them>|<both>|)(人民币|)<amount>
      by: [us, both, unstated]
    preferred: absent
    unacceptable:
      amount: at least 500000
    fallbacks:
      - name:
          en: reduced to the loss where that is much lower
          zh: 过分高于损失时予以调减
        wording:
          add:
            en: Notwithstanding the foregoing, that sum is payable only for a material breach, and shall be reduced so far as it clearly exceeds the loss caused.
            zh: 但违约金仅适用于造成实际损失的违约行为，过分高于损失的，应予调减。
    reason:
      en: The sum is due for the smallest slip, whether or not they lose anything.
      zh: 不论情节轻重、有无损失，一经违约即须全额支付。
    note:
      en: Compensation should follow the loss actually caused.
      zh: 违约责任宜与实际损失相当。
    basis: cn-civil-code 585
    covered by: prc-employee-penalty
    wording:
      add:
        en: Notwithstanding the foregoing, the amount payable shall not exceed the actual loss that the breach is shown to have caused.
        zh: 但应付金额以违约行为造成的实际损失为限。
    examples:
      fail:
        - <us> shall pay $50,000 as liquidated damages for each breach.
        - <us>违反本协议的，应向<them>支付违约金100万元。
      pass:
        - <us> shall compensate <them> for proven loss.
        - <us>违反本协议的，应赔偿<them>的实际损失。

  stacked-penalties:
    title:
      en: Damages come on top of the penalty
      zh: 违约金与损失赔偿叠加
    provision: liquidated-damages
    protects: recipient
    severity: high
    about:
      says:
        - 除~(违约金|罚款)~外…(还应|并应|另行|仍应|还须)~(赔偿|支付|承担)
        - 违约金~(,|;|)(并|同时|且|还应|另)~赔偿~损失
        - 违约金…(不影响|不免除|不抵扣)~赔偿
        - (liquidated damages|penalt*) … (in addition to|cumulative|without prejudice to) … (damages|remed*|rights)
      by: [us, both, unstated]
      unless:
        - (不足|超过~部分|超出)
    preferred: absent
    reason:
      en: One breach would be paid for twice.
      zh: 同一违约行为被重复追责，合计金额将明显超过实际损失。
    note:
      en: Any penalty should count towards damages.
      zh: 已付违约金应抵作损失赔偿。
    basis: cn-civil-code 585
    wording:
      add:
        en: Any such sum that is paid counts towards the damages for the same breach.
        zh: 已支付的违约金抵作同一违约行为的损失赔偿。
    examples:
      fail:
        - <us>应支付违约金，并赔偿<them>的全部损失。
        - <us> shall pay liquidated damages in addition to any other remedies.
      pass:
        - <us>应支付违约金，违约金不足以弥补损失的，应补足差额。
        - <us> shall compensate <them> for proven loss.

  leak-liability-limited:
    title:
      en: Liability for a leak is capped or excluded
      zh: 泄密责任被限额或免除
    provision: cap-on-liability
    protects: discloser
    severity: high
    about:
      mentions:
        - liab* … (not exceed|limited to|capped at) ~ (<amount>|fees|amount*)
        - (in no event|under no circumstances|neither) … liab* … (exceed|in excess)
        - (not|no event|neither|no circumstances) … liable … (indirect|consequential|lost profits)
        - (赔偿|责任)…(不超过|不得超过|上限为|限额为|以)~(<amount>|合同金额|合同总|服务费)
        - (不承担|不负责|不赔偿)~(间接损失|可得利益)
      by: [them, both, unstated]
      unless:
        - (wilful*|willful*|deliberate*|intentional*|fraud*)
        - (except|excluding|other than|not apply) … (breach*|confidential*)
        - (accura*|completeness|as is|reliance)
        - (故意|重大过失)
    preferred: absent
    reason:
      en: Most of the loss from a leak is lost business, so the limit would leave us with almost nothing and make a breach worth their while.
      zh: 泄密损失主要是商业机会和利润，责任受限后我方几乎无法获得补偿，对方的违约成本也过低。
    note:
      en: A limit should not protect deliberate or reckless misuse.
      zh: 责任限制不应适用于故意或重大过失泄密。
    wording:
      add:
        en: Notwithstanding the foregoing, no limit or exclusion of liability applies to wilful or grossly negligent misuse or disclosure of <secrets>.
        zh: 但因故意或重大过失泄露或不当使用<secrets>的，不适用上述责任限制。
    examples:
      fail:
        - <them>'s total liability shall not exceed $1,000.
        - <them>的赔偿总额不超过1万元。
      pass:
        - Except for wilful breach, <them>'s liability shall not exceed $1,000.
        - <them>应赔偿<us>的全部损失。

  marking-required:
    title:
      en: Only marked information is protected
      zh: 只有标注保密的信息才受保护
    provision: confidentiality
    protects: discloser
    severity: medium
    about:
      mentions:
        - (reasonabl*|ought|should) ~ (understood|understand|considered|regarded) ~ (confidential|proprietary)
        - (marked|labelled|labeled|stamped|designated|identified|indicated)( in writing| clearly| conspicuously|)( by <party>|)( as being| as| to be| with the word*|) (“|"|'|‘|)(confidential|proprietary|secret|such)
        - (marked|labelled|labeled|stamped) with ~ (legend|stamp)
        - (mark|label|stamp|designate|identify) ~ (information|material*|document*) ~ (confiden*|proprietary|legend)
        - (bears|bearing|carries) … (legend|marking|stamp)
        - (标注|标明|注明|标有|标记|标识|加盖|书面指定|书面确认)~(保密|机密|秘密)
      unless:
        - (such|each|all) (copy|copies) ~ marked
        - (标注|标明|注明|标有|标记|标识)~(除外|不得(去除|删除))
    preferred:
      mentions:
        - (whether or not|regardless of|irrespective of|even if not|need not be|whether|without being) ~ (marked|labelled|labeled|designated|identified|marking|stamped)
        - (reasonabl*|ought|should|would) ~ (understood|understand|known|know|considered|consider|regarded|regard|recogni*|assumed|believe*|deemed|expected|apparent|treated|held) … (confiden*|proprietary)
        - (by|from|given) (its|their|the) (very |)nature
        - (failure to|not so|unmarked) ~ (mark*|designat*|identif*|label*|information)
        - marked or (not|unmarked)
        - (无论|不论|不管)~(标注|标明|注明|标有|标记|标识)
        - (未|没有)(标注|标明|注明|标记|作标识)…(仍|亦|也|同样|不影响|但)
        - (性质|合理)~(应当|应|可以|理应)~(视为|认定|保密|知道|理解|认为|判断)
    reason:
      en: Whatever our people forget to mark, or say in a meeting and do not confirm, would be free for them to use.
      zh: 漏作标注的文件和未经书面确认的口头信息，都将不受保护。
    note:
      en: Information that is plainly confidential should be protected even if unmarked.
      zh: 依其性质应属保密的信息，即使未作标注也应受到保护。
    wording:
      add:
        en: Information is also protected, whether or not marked, if a reasonable person would understand it to be confidential.
        zh: 未标注保密字样，但依其性质或披露情形应当视为保密的信息，同样属于<secrets>。
    examples:
      fail:
        - Confidential Information means information that is marked as confidential.
        - 保密信息是指书面标注“保密”字样的资料。
      pass:
        - It covers information that is marked confidential or should reasonably be understood to be confidential.
        - 无论是否标注保密字样，均属保密信息。

  boundless-definition:
    title:
      en: Everything that they tell us is confidential
      zh: 保密信息的范围没有边界
    provision: confidentiality
    protects: recipient
    severity: medium
    about:
      mentions:
        - (information|material*)(”|"|) ~ (mean*|include*) (any and all|all|any) (information|data|material*)
        - (是指|系指|指|包括)…(一切|所有|任何|全部)~(信息|资料)
        - (一切|所有|任何|全部)~(信息|资料)~(均为|均属|均视为)
      unless:
        - (non-public|nonpublic|not (generally |publicly )(known|available)|reasonabl*|nature|(marked|designated|identified) ~ confidential|(confidential|proprietary) (or|and) (confidential|proprietary)|not include|exclud*)
        - (未公开|非公开|不为公众|尚未公开|合理|性质|标注|标明|不包括)
      with:
        - (confidential|proprietary|evaluation)
        - (保密|秘密|机密)
    preferred: absent
    reason:
      en: We cannot tell what has to be guarded, so any contact with their business could be called a breach.
      zh: 我方无从判断哪些信息需要保密，任何往来信息都可能成为追责的依据。
    note:
      en: The definition should cover what is marked as confidential or is plainly so.
      zh: 建议限于已标明保密或依其性质应当保密的非公开信息。
    wording:
      add:
        en: Notwithstanding the foregoing, information is covered only if it is marked as confidential or a reasonable person would understand it to be confidential.
        zh: 但<secrets>以已标明保密或依其性质应当视为保密的非公开信息为限。
      change:
        (means|mean|includes|include) [(any and all|all|any)] (information|data|material*): all non-public
        ', [(regardless of whether|whether or not) ~ (publicly (available|known)|public)](,|.)': ''
    examples:
      fail:
        - Confidential Information means all information that <them> provides.
        - 保密信息是指<them>提供的一切信息。
      pass:
        - Confidential Information means all information that a reasonable person would regard as confidential.
        - 保密信息是指<them>提供的所有未公开信息。

  endless-secrecy:
    title:
      en: Our duties never end
      zh: 保密义务永久有效
    provision: [expiration-date, confidentiality]
    protects: recipient
    severity: medium
    about:
      mentions:
        - (in perpetuity|perpetual*|indefinite*|forever|permanently|without (limitation|limit) (of|in|as to) time|no (expiration|expiry|time limit)|unlimited (period|time|duration)|at any time (thereafter|hereafter))
        - (永久|无限期|无期限|终身|终生|永远|长期有效|不受~(时间|期限)~限制|期限为长期)
      with:
        - (confiden*|secre*|non-disclosure|obligation*|undertaking*|restriction*|duty|duties|agreement|disclos*)
        - (保密|秘密)
      unless:
        - trade secret*
        - (licen*|discharges|releases|assignment|assigns to|permanently (delet*|eras*|destroy*|remov*|enjoin*)|(delete|erase|destroy)* permanently)
        - (许可|永久(删除|销毁|性删除)|(直至|直到)~(公开|公知|公众))
    preferred: absent
    fallbacks:
      - name:
          en: five years, and longer for trade secrets
          zh: 五年，商业秘密除外
        wording:
          add:
            en: Notwithstanding the foregoing, except for trade secrets, the duties of confidence end five years after the information is disclosed.
            zh: 但除商业秘密外，其他信息的保密义务自披露之日起满五年终止。
    reason:
      en: We would have to track and guard stale information for ever.
      zh: 信息早已失去价值，我方仍须无限期管理并承担违约风险。
    note:
      en: We propose a fixed period, with trade secrets protected for as long as they remain so.
      zh: 建议约定固定期限，商业秘密则保护至其公开为止。
    wording:
      add:
        en: Notwithstanding the foregoing, except for trade secrets, the duties of confidence end three years after the information is disclosed.
        zh: 但除商业秘密保密至其公开之日外，其他信息的保密义务自披露之日起满三年终止。
      change:
        without limit* (as to|in) time:
        ? (continue|continues|survive|survives|remain|apply|effect|force|binding|confidential) [(in perpetuity|indefinitely|forever|perpetually)]
        : for three years after disclosure and, for a trade secret, for as long as it remains one
        保密期(限|)(为|是)[(永久|无限期|长期)](。|,|;): 自披露之日起三年，其中商业秘密保密至其公开之日
    examples:
      fail:
        - The obligations of confidence continue in perpetuity.
        - 保密期限为永久。
        - <us>应永久承担保密义务。
      pass:
        - The obligations continue indefinitely for trade secrets.
        - 保密期限为三年。

  long-secrecy:
    title:
      en: Our duties last too long
      zh: 保密期限过长
    provision: [expiration-date, confidentiality]
    protects: recipient
    severity: medium
    about:
      mentions:
        - (surviv*|continue*|remain*|last|lasts|expire*|terminate|terminates|end|ends|cease*|apply|extend*|in (full |)(force|effect)|binding|bound) … (for|until|after|period of|upon) ~ <period>
        - (for|during) (a|the) (period|term) of <period>
        - (term|period|duration) ~ (is|be|of) <period>
        - <period> (after|from|following) ~ (disclos*|terminat*|expir*|date|receipt)
        - (保密期|保密义务|保密责任|有效期)…<period>
        - <period>(内|之内)~(保密|不得(泄露|披露))
      with:
        - (confiden*|secre*|non-disclosure|obligation*|undertaking*|restriction*|duty|duties|agreement|disclos*)
        - (保密|秘密)
      unless:
        - (solicit*|compet*|hire|standstill|acquire ~ securities|circumvent*)
        - (竞业|竞争|招揽|聘用|挖)
    preferred:
      months: at most 60
    reason:
      en: Most business information is stale within a few years, yet we would still have to guard it.
      zh: 多数商业信息数年后即失去价值，我方却须继续管理并承担风险。
    note:
      en: We propose a period closer to the useful life of the information.
      zh: 建议保密期限与信息的实际价值期间相当。
    examples:
      fail:
        - The obligations shall continue for ten (10) years after termination.
        - 保密期限为本协议终止后十年。
      pass:
        - The obligations shall continue for three years after termination.
        - 保密期限为三年。

  short-secrecy:
    title:
      en: Protection ends too soon
      zh: 保密期限过短
    provision: [expiration-date, confidentiality]
    protects: discloser
    severity: medium
    about:
      mentions:
        - (obligation*|duty|duties|undertaking*|restriction*) … (surviv*|continue*|remain*|lasts|last|expire*|terminate|end|cease) ~ <period> ~ (disclos*|receipt|date|effective)
        - (obligation*|duty|duties|undertaking*|restriction*) ~ (expire*|terminate|end|cease|last) ~ <period>
        - (obligation*|duty|duties|undertaking*) … surviv* … for ~ <period>
        - confidential* (period|term) ~ <period>
        - (保密期|保密义务|保密责任)…<period>
        - 有效期~<period>…义务~终止
      unless:
        - (solicit*|compet*|hire|standstill|acquire ~ securities|circumvent*)
        - (竞业|竞争|招揽|聘用|挖)
        - (notice|during (such|the|that) <period>)
        - (通知|返还|销毁)
    preferred:
      months: at least 24
    reason:
      en: They could use or publish our information while it still has value.
      zh: 期限届满时信息仍有价值，对方即可自由使用或公开。
    note:
      en: The information will stay sensitive for longer than this.
      zh: 相关信息的敏感期较长，建议适当延长保密期限。
    examples:
      fail:
        - The obligations of confidence expire six (6) months after disclosure.
        - 保密期限为自披露之日起六个月。
      pass:
        - The obligations of confidence expire three years after disclosure.
        - 保密期限为三年。

  trade-secrets-expire:
    title:
      en: Trade secrets lose protection on a fixed date
      zh: 商业秘密的保护随期限届满而终止
    provision: [expiration-date, confidentiality]
    protects: discloser
    severity: medium
    about:
      mentions:
        - (obligation*|duty|duties|undertaking*|restriction*) … (surviv*|continue*|remain*|lasts|last|expire*|terminate|end|cease|extend|apply) … <period>
        - (agreement|nda) ~ (expire*|terminates|terminate) ~ <period>
        - confidential* (period|term) ~ <period>
        - (保密期|保密义务|保密责任)…<period>
        - <period>(内|之内)~(保密|不得(泄露|披露))
      unless:
        - (solicit*|compet*|hire|standstill|acquire ~ securities|circumvent*)
        - (竞业|竞争|招揽|聘用|挖)
        - (days|notice)
      not with:
        - (financial|payment) obligations
    preferred:
      mentions:
        - trade secret* … (as long as|so long as|until|indefinite*|perpetu*|remain*|continue*|surviv*|no longer|cease*)
        - (as long as|so long as|until|except|other than|longer) … trade secret*
        - (直至|直到|至)…(公开|公知|公众|解密|不再构成)
        - (商业秘密|技术秘密)…(永久|长期|不受~限制|持续有效|存续期间)
    reason:
      en: Once the period ends they are free to use our trade secrets, and agreeing to that may itself cost them their status.
      zh: 期限届满后对方即可主张不再负保密义务，我方还可能被认为未采取相应的保密措施。
    note:
      en: Trade secrets should be protected for as long as they remain secret.
      zh: 构成商业秘密的信息，应保密至其公开为止。
    basis: cn-unfair-competition-law 10
    wording:
      add:
        en: Notwithstanding the foregoing, a trade secret stays protected for as long as it remains one.
        zh: 但构成商业秘密的信息，保密义务持续至其依法公开之日。
    examples:
      fail:
        - The obligations continue for three years after disclosure.
        - 保密期限为三年。
      pass:
        - The obligations continue for three years, and for trade secrets for as long as they remain so.
        - 保密期限为三年，商业秘密保密至其公开之日。
        - The payment obligations terminate twelve months after closing.

  duties-survive:
    title:
      en: The duties may end with the agreement
      zh: 未约定协议终止后保密义务继续有效
    provision: [expiration-date, termination]
    protects: discloser
    severity: medium
    only if:
      - (terminat*|expir*|term|surviv*|continu*|in effect|in force|period|perpetu*|indefinite*|thereafter)
      - (终止|解除|有效期|期满|届满|离职)
    preferred:
      mentions:
        - (survives|survive|survival|surviving)
        - (continu*|remain*|extend*|binding|apply|in (full |)(force|effect)) … (after|following|beyond|notwithstanding|despite|regardless of|irrespective of) ~ (terminat*|expir*|completion|conclusion|end|return*|cessation)
        - (retained|not returned|return or destruction) … (continue* to|remain*) ~ (subject|bound|confidential)
        - (notwithstanding|after|despite|following|regardless of) … (terminat*|expir*|completion|return) … (continu*|remain*|bound)
        - (terminat*|expir*) … not … (affect|reliev*|release*|prejudice|discharge)
        - during … (thereafter|(and|or) after ~ (terminat*|term|employment|period|engagement))
        - during (and|or) after
        - (obligation*|duty|duties|confiden*|agreement|undertaking*) … (in perpetuity|perpetual|indefinitely|without limit* (of|in) time|shall not terminate)
        - (obligation*|confiden*|disclos*|protect*) … <period> (after|from|following) ~ (disclosure|receipt|terminat*|expir*)
        - (obligation*|duty|duties) … (continu*|remain*) … (until|as long as|so long as)
        - (终止|解除|期满|届满|离职|结束|离开)…(仍|继续|持续|不影响|不免除|依然)
        - (不因|不受|不随)…(终止|解除|届满|离职)
        - (终止|解除|期满|届满|离职|结束|披露)(后|之后|之日起)(的|满|)<period>
        - (保密期|保密义务)…(永久|长期|无限期|公开|公知|公众)
    reason:
      en: They could end the agreement, or wait for it to expire, and then use what they have learned.
      zh: 对方可在协议终止或到期后主张不再受约束，进而使用已获得的信息。
    note:
      en: The duties should continue for information that has already been disclosed.
      zh: 对已披露的信息，保密义务应在协议终止后继续有效。
    wording:
      heading:
        en: Survival
        zh: 保密义务的存续
      add:
        en: Notwithstanding any other provision of <contract>, the duties of confidence survive the expiry or termination of <contract> for information disclosed before then.
        zh: 不论其他条款如何约定，<contract>期满、终止或解除后，对此前已披露的<secrets>，保密义务继续有效。
    examples:
      fail:
        - Either party may terminate this Agreement on notice.
        - 任何一方可书面通知解除本协议。
      pass:
        - The duties of confidence survive termination.
        - 保密义务不因本协议终止而失效。

  no-end-date:
    title:
      en: No period is set for our duties
      zh: 没有约定保密期限
    provision: expiration-date
    protects: recipient
    severity: medium
    preferred:
      mentions:
        - (surviv*|continue*|remain*|last|lasts|expire*|terminate|terminates|end|ends|cease*|apply|extend*|in (full |)(force|effect)|binding|bound) … (for|until|after|period of|upon) ~ <period>
        - (for|during) (a|the) (period|term) of <period>
        - (term|period|duration) ~ (is|be|of) <period>
        - <period> (after|from|following) ~ (disclos*|terminat*|expir*|date|receipt)
        - (保密期|保密义务|保密责任|有效期)…<period>
        - <period>(内|之内)~(保密|不得(泄露|披露))
        - (in perpetuity|perpetual*|indefinite*|forever|permanently|without (limitation|limit) (of|in|as to) time|no (expiration|expiry|time limit)|unlimited (period|time|duration)|at any time (thereafter|hereafter))
        - (永久|无限期|无期限|终身|终生|永远|长期有效|不受~(时间|期限)~限制|期限为长期)
        - (anniversary|(expire*|terminate*|until|through) (on |)<date>|(term|period) of confidentiality|confidentiality period)
        - (until|as long as|so long as) … (public*|no longer|cease*|trade secret*|confidential)
        - (保密期|(直至|直到|至)~(公开|公知|公众|解密))
    reason:
      en: With no end date, we would have to guard the information for ever.
      zh: 未约定期限的，我方可能须无限期承担保密义务。
    note:
      en: We propose a fixed period, with trade secrets protected for as long as they remain so.
      zh: 建议约定固定期限，商业秘密则保护至其公开为止。
    covered by: essential-missing.term
    wording:
      heading:
        en: Duration
        zh: 保密期限
      add:
        en: The duties of confidence last for three years after the information is disclosed and, for a trade secret, for as long as it remains one.
        zh: 保密期限为自信息披露之日起三年；构成商业秘密的，保密至其公开之日。
    examples:
      fail:
        - <us> shall keep the information secret.
        - <us>应对保密信息严格保密。
      pass:
        - This Agreement remains in force for two years.
        - 保密期限为两年。

  compelled-disclosure:
    title:
      en: No exception for disclosure that the law requires
      zh: 依法必须披露的情形没有除外
    provision: confidentiality
    protects: recipient
    severity: medium
    about:
      mentions:
        - (not|nor|no|never|neither|refrain from|prohibited from) … (disclose|divulge|reveal|disseminate)
        - (keep|hold|treated|treat|maintained|maintain|retain|kept|held) … (in (strict |strictest |the strictest |trust and |)confidence|(strictly|as) confidential|secret)
        - keep ~ confidential
        - (不得|不会|不向|不以|不将|禁止|严禁)…(泄露|泄漏|披露|透露|公开)
        - (严格保密|予以保密|保守~秘密|(承担|负有)~保密(义务|责任))
    required: true
    preferred:
      mentions:
        - (required|compelled|obliged|obligated|requested|ordered|mandated|demanded)(,|) … (by|under|pursuant to|in accordance with|to comply with) ~ (laws|law|court*|subpoena*|regulat*|statut*|judicial|government*|legal process|order|deposition*|oral question*) … disclos*
        - disclos* … (required|compelled|obliged|obligated|requested|ordered|mandated|necessary)(,|) ~ (by|under|pursuant to|in accordance with|to comply with|in response to) ~ (laws|law|court*|subpoena*|regulat*|statut*|judicial|government*|legal|order)
        - (request*|required|compelled) … (subpoena*|interrogator*|deposition*)
        - (legally|lawfully) (required|compelled|obliged|obligated|bound to disclose)
        - (required|compelled|obliged|ordered) to (be |)(disclos*|produce*|release*) … (laws|law|court*|subpoena*|regulat*|judicial|government*|order)
        - (subpoena*|court order|order of ~ court|legal process|judicial process|operation of law|law requires|required by (applicable |any |)law*)
        - (法律|法规|法院|司法|监管|行政机关|政府|有权机关|国家机关|主管部门|交易所)…(要求|命令|强制|责令|调取|必须|需要)…(披露|提供|公开|透露)
        - (依法|依照法律|根据法律|按照法律)~(披露|提供|公开)
        - (法律|法规|监管|司法机关)~(另有|强制性)(规定|要求)
    reason:
      en: Obeying a court or a regulator would put us in breach.
      zh: 我方配合法院或监管机关的要求提供信息，也可能被主张违约。
    note:
      en: We need to be able to comply with the law, and will give notice where we can.
      zh: 建议允许依法披露，并在法律允许时事先通知。
    wording:
      add:
        en: <recipient> may disclose <secrets> to the extent required by law, a court or a regulator, after prompt notice to <discloser> where notice is lawful.
        zh: <recipient>依法律规定或司法、监管机关的要求必须披露的，可在必要范围内披露，但应在法律允许时及时通知<discloser>。
    examples:
      fail:
        - <us> shall not disclose the information.
        - <us>不得向第三方披露保密信息。
      pass:
        - <us> may disclose the information where required by law.
        - 司法机关依法要求披露的除外。

  notice-of-compulsion:
    title:
      en: No notice before a compelled disclosure
      zh: 依法披露前无须通知我方
    provision: confidentiality
    protects: discloser
    severity: medium
    about:
      mentions:
        - (required|compelled|obliged|obligated|requested|ordered|mandated|demanded)(,|) … (by|under|pursuant to|in accordance with|to comply with) ~ (laws|law|court*|subpoena*|regulat*|statut*|judicial|government*|legal process|order|deposition*|oral question*) … disclos*
        - disclos* … (required|compelled|obliged|obligated|requested|ordered|mandated|necessary)(,|) ~ (by|under|pursuant to|in accordance with|to comply with|in response to) ~ (laws|law|court*|subpoena*|regulat*|statut*|judicial|government*|legal|order)
        - (request*|required|compelled) … (subpoena*|interrogator*|deposition*)
        - (legally|lawfully) (required|compelled|obliged|obligated|bound to disclose)
        - (required|compelled|obliged|ordered) to (be |)(disclos*|produce*|release*) … (laws|law|court*|subpoena*|regulat*|judicial|government*|order)
        - (subpoena*|court order|order of ~ court|legal process|judicial process|operation of law|law requires|required by (applicable |any |)law*)
        - (法律|法规|法院|司法|监管|行政机关|政府|有权机关|国家机关|主管部门|交易所)…(要求|命令|强制|责令|调取|必须|需要)…(披露|提供|公开|透露)
        - (依法|依照法律|根据法律|按照法律)~(披露|提供|公开)
        - (法律|法规|监管|司法机关)~(另有|强制性)(规定|要求)
      unless:
        - (under seal|whistleblow*)
    preferred:
      mentions:
        - (required|compelled|obliged|obligated|requested|ordered|subpoena*|court|law|legal*) … (notify|notifies|notified|notifying|inform|informs|informed|advise|advises|consult*|(give*|provide*) … (notice|notification))
        - (notify|notifies|notified|notice|notification|informs|inform|advise) … (protective order|such (request*|requirement*|order|demand|disclosure)|(prior to|before) ~ disclos*|required|compelled|subpoena*|contest|oppose)
        - opportunity to ~ (seek|object|contest|oppose|obtain|intervene)
        - (法律|法规|法院|司法|监管|机关|政府|依法)…(通知|告知|知会)
        - (披露|提供)(前|之前)~(通知|告知)
        - (通知|告知)…(保护措施|保护令|异议|救济)
    reason:
      en: We would have no chance to object, or to narrow what is handed over.
      zh: 我方将没有机会提出异议、申请保护或缩小披露范围。
    note:
      en: We ask for notice where it is lawful, and that no more be disclosed than is required.
      zh: 建议在法律允许时事先通知，并以必要范围为限。
    wording:
      add:
        en: If legally required to disclose <secrets>, <recipient> shall, where lawful, first notify <discloser>, and disclose only what is required.
        zh: <recipient>依法必须披露的，应在法律允许时事先书面通知<discloser>，且仅披露被要求的部分。
    examples:
      fail:
        - <them> may disclose the information where required by law.
        - 根据法律要求必须披露的，<them>可以披露。
      pass:
        - If required by law to disclose it, <them> shall first notify <us>.
        - 法院要求披露的，<them>应事先通知<us>。

  return-or-destroy:
    title:
      en: Nothing has to be returned or destroyed
      zh: 没有约定返还或销毁
    provision: post-termination-services
    protects: discloser
    severity: medium
    preferred:
      mentions:
        - (returned|return|destroyed|destroy|delivered|deliver|redeliver|surrender*|deleted|delete|erase*) … (information|material*|document*|copies|records|data|property|files|papers)
        - (information|material*|document*|copies|records) … (be|is|are) (promptly |immediately |)(returned|destroyed|deleted|surrendered)
        - (返还|归还|交还|退还|交回|退回|销毁|删除)…(信息|资料|载体|文件|秘密|数据)
        - (信息|资料|载体|文件|秘密|数据)…(返还|归还|交还|退还|交回|退回|销毁|删除)
        - (return or destroy|destroy or return|return or destruction)
    reason:
      en: Our documents would stay on their systems after the talks end, and we could not ask for them back.
      zh: 合作结束后资料仍留在对方手中，我方没有要求返还或销毁的依据。
    note:
      en: We ask that the information be returned or destroyed when it is no longer needed.
      zh: 建议补充返还或销毁条款。
    wording:
      heading:
        en: Return of Information
        zh: 返还与销毁
      add:
        en: On <discloser>'s written request, or when <contract> ends, <recipient> shall promptly return or destroy <secrets> and confirm that in writing. Copies required by law or held in routine backups may be kept, and remain confidential.
        zh: <contract>终止或<discloser>书面要求时，<recipient>应在十日内返还或销毁<secrets>及其载体、复制件，并书面确认；依法须留存或系统自动备份的部分可以保留，但仍应保密。
    examples:
      fail:
        - <them> shall keep the information secret.
        - <them>应对保密信息严格保密。
      pass:
        - <them> shall return all documents on request.
        - <them>应按要求返还全部资料。

  return-on-request:
    title:
      en: We cannot call our information back early
      zh: 我方不能随时要求返还
    provision: [post-termination-services, confidentiality]
    protects: discloser
    severity: low
    about:
      mentions:
        - (terminat*|expir*|completion|conclusion|conclude*|cessation|abandon*|no longer|end of|ends|not to proceed) … (returned|return|destroyed|destroy|delivered|deliver|surrender*|deleted|delete)
        - (returned|return|destroyed|destroy|surrender*|deleted) … (upon|on|after|following|at|when|within) … (terminat*|expir*|completion|conclusion|cessation|abandon*|no longer|end of)
        - (终止|解除|期满|届满|结束|完成|离职)…(返还|归还|交还|退还|交回|销毁)
      with:
        - (information|material*|secret*|data|document*)
        - (copies|records|信息|资料|载体|文件|秘密)
    preferred:
      mentions:
        - (request*|demand*|asks|instruct*|direct*) … (return*|destroy*|deliver*|surrender*|delet*)
        - (return*|destroy*|deliver*|surrender*|delet*) … (request*|demand*|instruct*)
        - (要求|通知|请求|指示)…(返还|归还|交还|退还|交回|销毁)
        - (返还|归还|交还|销毁)…(要求|请求)
    reason:
      en: If we lose trust in them, they may still hold our information until the agreement ends.
      zh: 即使已出现泄密风险，我方也须等到协议终止才能收回资料。
    note:
      en: We ask that the information also be returned on request.
      zh: 建议约定经要求即应返还或销毁。
    wording:
      add:
        en: <recipient> shall also return or destroy <secrets> at any time on <discloser>'s written request.
        zh: <discloser>亦有权随时书面要求<recipient>返还或销毁<secrets>及其载体。
    examples:
      fail:
        - On termination, <them> shall return all documents.
        - 本协议终止后，<them>应返还全部资料。
      pass:
        - On termination or on request, <them> shall return all documents.
        - 本协议终止或<us>要求时，<them>应返还全部资料。

  no-copy-may-stay:
    title:
      en: We may keep no copy at all
      zh: 不得保留任何副本
    provision: [post-termination-services, confidentiality]
    protects: recipient
    severity: medium
    about:
      mentions:
        - (not|nor|no|never|without|neither) ~ (retained|retaining|retain|keeping) ~ (cop*|any|reproduction*)
        - not keep ~ cop*
        - (retain|keep) no
        - (not|no) ~ cop* ~ (retained|kept)
        - (不得|不再|不能|不)~(保留|留存|私留|存留)
        - not ~ be retained
    only if:
      - (return*|destroy*|delivered|返还|归还|交还|销毁)
    preferred:
      mentions:
        - (may|entitled to|permitted to|right to|can|allowed to)( each| also|) (retain|keep|be retained|be kept|maintain) … (cop*|record*|document*|confidential|information|material*|purpose*|archiv*)
        - (except|other than|save|notwithstanding|not|provided|however) … (back-up*|archival|archiv*|retention (polic*|requirement*|procedure*))
        - (routine|automatic*|standard|ordinary) ~ (back-up*|archiv*)
        - (except|other than|save) ~ (one|a single) ~ copy
        - (not|no) ~ (required|obligated|obliged|obligation) to (return|destroy|delete|erase)
        - (required|obliged) ~ to (retain|keep|be retained)
        - (可|可以|有权|允许)~(保留|留存|存档)
        - (自动备份|系统备份|例行备份|灾备|法律~(留存|保留|保存)|依法~(留存|保留|保存))
    reason:
      en: Backups cannot be purged and some records must be kept by law, so we would be in breach from the day of the request.
      zh: 系统备份难以彻底清除，部分记录依法必须留存，我方客观上无法完全履行。
    note:
      en: We need to keep what the law requires and what sits in routine backups, in confidence.
      zh: 建议允许保留依法须留存及自动备份的部分，并继续保密。
    wording:
      change:
        without (exception|retention):
      add:
        en: Notwithstanding the foregoing, copies that the law requires to be kept, or that are held in routine backups, may be retained, and remain confidential.
        zh: 但依法须留存或系统自动备份且难以删除的部分可以保留，并继续保密。
    examples:
      fail:
        - <us> shall return the documents and shall not retain any copies.
        - <us>应返还全部资料，不得保留任何副本。
      pass:
        - <us> shall return all copies, and retain no extracts, but may retain one copy for its legal files.
        - <us>应返还资料，不得保留副本，但依法须留存的除外。

  backup-copies:
    title:
      en: No exception for backups and legal records
      zh: 返还或销毁没有备份例外
    provision: [post-termination-services, confidentiality]
    protects: recipient
    severity: low
    about:
      mentions:
        - (returned|return|destroyed|destroy|delivered|deliver|redeliver|surrender*|deleted|delete|erase*) … (information|material*|document*|copies|records|data|property|files|papers)
        - (information|material*|document*|copies|records) … (be|is|are) (promptly |immediately |)(returned|destroyed|deleted|surrendered)
        - (返还|归还|交还|退还|交回|退回|销毁|删除)…(信息|资料|载体|文件|秘密|数据)
        - (信息|资料|载体|文件|秘密|数据)…(返还|归还|交还|退还|交回|退回|销毁|删除)
      with:
        - (return*|destroy*|delet*|eras*)
        - (返还|归还|交还|退还|交回|退回|销毁|删除)
      unless:
        - (not|nor|no|never|without|neither) ~ (retained|retaining|retain|keeping) ~ (cop*|any|reproduction*)
        - not keep ~ cop*
        - (retain|keep) no
        - (not|no) ~ cop* ~ (retained|kept)
        - (不得|不再|不能|不)~(保留|留存|私留|存留)
        - not ~ be retained
        - (离职|employment)
    preferred:
      mentions:
        - (may|entitled to|permitted to|right to|can|allowed to)( each| also|) (retain|keep|be retained|be kept|maintain) … (cop*|record*|document*|confidential|information|material*|purpose*|archiv*)
        - (except|other than|save|notwithstanding|not|provided|however) … (back-up*|archival|archiv*|retention (polic*|requirement*|procedure*))
        - (routine|automatic*|standard|ordinary) ~ (back-up*|archiv*)
        - (except|other than|save) ~ (one|a single) ~ copy
        - (not|no) ~ (required|obligated|obliged|obligation) to (return|destroy|delete|erase)
        - (required|obliged) ~ to (retain|keep|be retained)
        - (可|可以|有权|允许)~(保留|留存|存档)
        - (自动备份|系统备份|例行备份|灾备|法律~(留存|保留|保存)|依法~(留存|保留|保存))
    reason:
      en: Backups cannot be purged and some records must be kept by law, so we could not fully comply.
      zh: 系统备份难以彻底清除，部分记录依法必须留存，我方难以完全履行。
    note:
      en: We need to keep what the law requires and what sits in routine backups, in confidence.
      zh: 建议允许保留依法须留存及自动备份的部分，并继续保密。
    wording:
      change:
        without (exception|retention):
      add:
        en: Notwithstanding the foregoing, copies that the law requires to be kept, or that are held in routine backups, may be retained, and remain confidential.
        zh: 但依法须留存或系统自动备份且难以删除的部分可以保留，并继续保密。
    examples:
      fail:
        - <us> shall destroy the documents on request.
        - <us>应按要求销毁全部资料。
      pass:
        - <us> shall destroy the documents, other than routine backups.
        - <us>应销毁全部资料，系统自动备份的除外。

  time-to-return:
    title:
      en: Too little time to return the information
      zh: 返还或销毁的期限过短
    provision: [post-termination-services, confidentiality]
    protects: recipient
    severity: low
    about:
      mentions:
        - within <period> … (return|destroy|delete)
        - (returned|return|destroyed|destroy|deleted|delete) … within <period>
        - <period>(内|之内)~(返还|归还|交还|销毁|删除)
    preferred:
      days: at least 7
    reason:
      en: We could not find and clear every copy in that time.
      zh: 在此期限内难以查清并处理全部副本。
    note:
      en: We need enough time to do this properly.
      zh: 建议给予合理的处理时间。
    examples:
      fail:
        - <us> shall return the documents within two (2) days.
        - <us>应在2日内返还全部资料。
      pass:
        - <us> shall return the documents within thirty days.
        - <us>应在十日内返还全部资料。

  already-known:
    title:
      en: No exception for what we already know
      zh: 我方原已掌握的信息没有除外
    provision: confidentiality
    protects: recipient
    severity: medium
    about:
      mentions:
        - (is|are|was|were|been|become*|became|be|enter*|fall*|come*|pass*|already|now|then)(,|)( (a |)part of| in| into| within| a matter of|)(,|) (the |)public (domain|knowledge|record)
        - (is|are|was|were|been|become*|became|be|already|now|then|made)(,|) (publicly (and widely |)(known|available|accessible|disclosed)|generally (known|available)|(known|available) to the (general |)public|public|available publicly)
        - (become*|became) ~ (publicly|public|generally)
        - (is|are|was|were) … (into|in|part of)(,|) the public domain
        - (into|in|part of) the public domain … (fault|breach|act|prior|before|time of)
        - (published|publicly (known|available)) (or|at the time|prior|before|through no|other than)
        - (exclud*|except|not (include|apply)|other than) … (public domain|publicly (known|available)|public knowledge)
        - (已|已经|成为|进入|属于|处于)~(公知|公开信息|公共领域|公有领域|公开领域|公众所知|公众知悉|公众可)
        - (已|已经|已被|已合法|已依法|而|而被)(公开|为公众)
        - (公开渠道|众所周知|公知信息|公知技术)
        - (非因|并非因|不是由于|非由于)…(公开|公众)
      unless:
        - until ~ (become*|enter*) ~ public*
        - (直至|直到|至)~(公开|公知|公众)
    preferred:
      mentions:
        - (already|previously|prior to|before|at the time) … (known|knew|possess*|available to|in ~ files|had)
        - (known|knew|possess*|available to) … (prior to|before|at the time|already|previously)
        - (rightfully|lawfully|legally|properly) (known|knew|in ~ possession|possessed)
        - (之前|以前|前|时|此前|事先)~(已|已经)~(知悉|知晓|掌握|持有|拥有|获得|知道|占有|获知|所知)
        - (已|已经)(合法|)(知悉|知晓|掌握|持有|拥有)
    reason:
      en: They could claim information that was ours before they disclosed it.
      zh: 我方原有的信息一经对方再次提供，即受本协议限制。
    note:
      en: We ask for the customary exception for information already held.
      zh: 建议将披露前已合法掌握的信息除外。
    wording:
      heading:
        en: Exception
        zh: 除外情形
      add:
        en: The duties in <contract> do not apply to information that <recipient> already lawfully knew.
        zh: 在获得之前已合法掌握的信息，不属于<secrets>。
    examples:
      fail:
        - This does not apply to information that is publicly available.
        - 已进入公共领域的信息不属于保密信息。
      pass:
        - This does not apply to information that is public or was known to <us> before disclosure.
        - 已公开的信息及披露前已掌握的信息除外。

  from-a-third-party:
    title:
      en: No exception for what others tell us
      zh: 从第三方合法取得的信息没有除外
    provision: confidentiality
    protects: recipient
    severity: medium
    about:
      mentions:
        - (is|are|was|were|been|become*|became|be|enter*|fall*|come*|pass*|already|now|then)(,|)( (a |)part of| in| into| within| a matter of|)(,|) (the |)public (domain|knowledge|record)
        - (is|are|was|were|been|become*|became|be|already|now|then|made)(,|) (publicly (and widely |)(known|available|accessible|disclosed)|generally (known|available)|(known|available) to the (general |)public|public|available publicly)
        - (become*|became) ~ (publicly|public|generally)
        - (is|are|was|were) … (into|in|part of)(,|) the public domain
        - (into|in|part of) the public domain … (fault|breach|act|prior|before|time of)
        - (published|publicly (known|available)) (or|at the time|prior|before|through no|other than)
        - (exclud*|except|not (include|apply)|other than) … (public domain|publicly (known|available)|public knowledge)
        - (已|已经|成为|进入|属于|处于)~(公知|公开信息|公共领域|公有领域|公开领域|公众所知|公众知悉|公众可)
        - (已|已经|已被|已合法|已依法|而|而被)(公开|为公众)
        - (公开渠道|众所周知|公知信息|公知技术)
        - (非因|并非因|不是由于|非由于)…(公开|公众)
      unless:
        - until ~ (become*|enter*) ~ public*
        - (直至|直到|至)~(公开|公知|公众)
    preferred:
      mentions:
        - (receiv*|obtain*|acquir*|learn*|available|known|comes into|came into) … from ~ (third part*|third-part*|third person*|source*|another|other person*|a person|someone|others|<party> (other|who|not))
        - (disclosed|furnished|provided|given|supplied|available|communicated) … by (any|an independent|another|a) (third part*|third-part*|source|person)
        - from ~ (third part*|third-part*|source) … (without|not|no|right*|lawful*|free)
        - (从|自|由|通过)~(第三方|第三人|其他(渠道|来源|途径)|他人)~(获得|取得|获取|获知|得到|知悉|披露|提供|获悉)
        - 第三方~(合法|正当)~(披露|提供)
    reason:
      en: We could not use information that reaches us lawfully from someone else.
      zh: 我方从其他渠道合法取得的相同信息也将无法使用。
    note:
      en: We ask for the customary exception for information from third parties.
      zh: 建议将从第三方合法取得的信息除外。
    wording:
      heading:
        en: Exception
        zh: 除外情形
      add:
        en: The duties in <contract> do not apply to information lawfully received from a third party free of any duty of confidence.
        zh: 从不负保密义务的第三方合法取得的信息，不属于<secrets>。
    examples:
      fail:
        - This does not apply to information that is publicly available.
        - 已进入公共领域的信息不属于保密信息。
      pass:
        - This does not apply to information that is public or is received from a third party.
        - 已公开的信息及从第三方合法获得的信息除外。

  independent-development:
    title:
      en: No exception for what we develop ourselves
      zh: 独立开发的信息没有除外
    provision: confidentiality
    protects: recipient
    severity: medium
    only if:
      - (evaluating|evaluation|evaluate|discussions|negotiations|business (relationship|opportunit*|arrangement*)|(the|permitted|business|authori*) purpose(”|"|.|,| and| only)|the project|its (employees|representatives|officers|directors|personnel|staff)|need* to know|need-to-know)
      - (possible|potential|proposed|prospective) ~ (transaction|relationship|collaboration|investment)
      - (提供方|洽谈|磋商|商谈|尽职调查|合作(事宜|过程|期间|目的|项目|关系|终止|结束|意向)|(开展|进行|就|拟)~(合作|交易|评估)|(提供|委托)~服务|供应商)
      - (双方|各方)~(合作|交易)
      - (independently|not apply)
      - (独立|不属于)
    about:
      mentions:
        - (is|are|was|were|been|become*|became|be|enter*|fall*|come*|pass*|already|now|then)(,|)( (a |)part of| in| into| within| a matter of|)(,|) (the |)public (domain|knowledge|record)
        - (is|are|was|were|been|become*|became|be|already|now|then|made)(,|) (publicly (and widely |)(known|available|accessible|disclosed)|generally (known|available)|(known|available) to the (general |)public|public|available publicly)
        - (become*|became) ~ (publicly|public|generally)
        - (is|are|was|were) … (into|in|part of)(,|) the public domain
        - (into|in|part of) the public domain … (fault|breach|act|prior|before|time of)
        - (published|publicly (known|available)) (or|at the time|prior|before|through no|other than)
        - (exclud*|except|not (include|apply)|other than) … (public domain|publicly (known|available)|public knowledge)
        - (已|已经|成为|进入|属于|处于)~(公知|公开信息|公共领域|公有领域|公开领域|公众所知|公众知悉|公众可)
        - (已|已经|已被|已合法|已依法|而|而被)(公开|为公众)
        - (公开渠道|众所周知|公知信息|公知技术)
        - (非因|并非因|不是由于|非由于)…(公开|公众)
      unless:
        - until ~ (become*|enter*) ~ public*
        - (直至|直到|至)~(公开|公知|公众)
    preferred:
      mentions:
        - independent* ~ (develop*|creat*|deriv*|conceiv*|generat*|discover*)
        - (develops|developed|develop|created|derived|conceived|generated) … independent*
        - (developed|develops|created) … without ~ (use|using|reference|access|reliance|benefit|recourse)
        - (独立|自行|自主)~(开发|研发|研究|创造|形成|完成|获得|取得)
    reason:
      en: Our own work on the same subject could be attacked as a breach.
      zh: 我方在同一领域的自主研发成果可能被指为违约。
    note:
      en: We ask for the customary exception for independent development.
      zh: 建议将独立开发的信息除外。
    wording:
      heading:
        en: Exception
        zh: 除外情形
      add:
        en: The duties in <contract> do not apply to information that is independently developed without using <secrets>.
        zh: 未使用<secrets>而独立开发的信息，不受<contract>限制。
    examples:
      fail:
        - This does not apply to information that is publicly available.
        - 已进入公共领域的信息不属于保密信息。
      pass:
        - This does not apply to information that is public or is independently developed.
        - 已公开的信息及独立开发的信息除外。

  public-by-their-breach:
    title:
      en: Their own leak would end the protection
      zh: 对方泄密导致公开的信息也被除外
    provision: confidentiality
    protects: discloser
    severity: medium
    about:
      mentions:
        - (become*|became|enter*) ~ (publicly|public|generally)
        - (成为|进入)~(公知|公开信息|公共领域|公有领域|公众所知)
      unless:
        - (breach*|fault|violat*|wrongful*|acts|action*|act|omission*|result of|default|unauthori*|improper*|failure|other than|except|until|through no)
        - (非因|并非|不是|非由|非经|违反|违约|过错|原因|直至|直到|为止|之日)
    preferred: absent
    reason:
      en: They could publish our information and then rely on its being public.
      zh: 对方自行泄露后，反而可以信息已公开为由免责。
    note:
      en: The exception should not cover publication that is itself a breach.
      zh: 因违约而公开的信息不应适用除外规定。
    wording:
      add:
        en: Information is not excepted if it became public through a breach of <contract>.
        zh: 因违反<contract>而公开的信息，不适用上述除外规定。
    examples:
      fail:
        - This does not apply to information that becomes public.
        - 披露后成为公知信息的，不属于保密信息。
      pass:
        - This does not apply to information that becomes public without breach.
        - 非因<them>原因成为公知信息的除外。

  sharing-with-staff:
    title:
      en: We may not share it with our own staff
      zh: 未允许向我方必要人员披露
    provision: confidentiality
    protects: recipient
    severity: medium
    only if:
      - (evaluating|evaluation|evaluate|discussions|negotiations|business (relationship|opportunit*|arrangement*)|(the|permitted|business|authori*) purpose(”|"|.|,| and| only)|the project|its (employees|representatives|officers|directors|personnel|staff)|need* to know|need-to-know)
      - (possible|potential|proposed|prospective) ~ (transaction|relationship|collaboration|investment)
      - (提供方|洽谈|磋商|商谈|尽职调查|合作(事宜|过程|期间|目的|项目|关系|终止|结束|意向)|(开展|进行|就|拟)~(合作|交易|评估)|(提供|委托)~服务|供应商)
      - (双方|各方)~(合作|交易)
    not if:
      - <us>(在|于|)(<them>|)(处|)(任职|在职|工作)期间
      - <us>离职(时|后|之)
      - (during|after|end of|termination of) (<us>'s|his|her|his or her|my) employment
    about:
      mentions:
        - (not|nor|no|never|neither|refrain from|prohibited from) … (disclose|divulge|reveal|disseminate)
        - (keep|hold|treated|treat|maintained|maintain|retain|kept|held) … (in (strict |strictest |the strictest |trust and |)confidence|(strictly|as) confidential|secret)
        - keep ~ confidential
        - (不得|不会|不向|不以|不将|禁止|严禁)…(泄露|泄漏|披露|透露|公开)
        - (严格保密|予以保密|保守~秘密|(承担|负有)~保密(义务|责任))
    required: true
    preferred:
      mentions:
        - (need*|require*) ~ (to know|access|to have access|to receive)
        - need-to-know
        - (except|other than|only|save|solely|limit*|restrict*|may (be |)(disclos*|share*|provide*|reveal*|communicat*|give|transmit*)|permitted to disclose) … (to|with|by|among) … (employee*|staff|personnel|officers|representative*)
        - (except|other than) ~ (employee*|staff|personnel|officers|representative*)
        - (employee*|staff|personnel|representative*) … (to whom|who (have|has|receive*|are|is)|having access|with access|given access)
        - (ensure|cause|procure|inform|advise|require|direct|instruct) … (employee*|staff|personnel|representative*)
        - (必要|需要|必须|确需|有必要)~(知悉|了解|知晓|接触|知道)
        - (可|可以|有权|仅|只|限于|除)…(员工|雇员|人员|职员|董事|代表)…(披露|提供|透露|知悉|接触|外)
        - (披露|提供|透露|知悉范围)~(给|限于|限定|控制)…(员工|雇员|人员|职员|董事|代表)
        - (确保|促使|保证|要求|约束|督促)~(员工|雇员|人员|职员|董事|代表)
    reason:
      en: Passing it to the colleagues who must evaluate it could be called a breach.
      zh: 将信息交给实际经办的人员，也可能被主张违约。
    note:
      en: Those of our people who need the information must be able to see it.
      zh: 建议允许向确有必要知悉的人员披露。
    wording:
      add:
        en: <recipient> may disclose <secrets> to those of its employees and officers who need to know it and are bound to keep it confidential.
        zh: <recipient>可向确有必要知悉且负有保密义务的员工披露<secrets>。
    examples:
      fail:
        - <us> shall not disclose the information, and shall use it only for the project.
        - 就合作事宜，<us>不得向任何人披露保密信息。
      pass:
        - <us> may disclose it to employees who need to know it for the project.
        - 就合作事宜，<us>可向确有必要知悉的员工披露。
        - <us>在<them>任职期间知悉供应商名单的，不得向任何第三方泄露。

  sharing-with-advisers:
    title:
      en: We may not share it with our advisers
      zh: 未允许向专业顾问披露
    provision: confidentiality
    protects: recipient
    severity: low
    only if:
      - (evaluating|evaluation|evaluate|discussions|negotiations|business (relationship|opportunit*|arrangement*)|(the|permitted|business|authori*) purpose(”|"|.|,| and| only)|the project|its (employees|representatives|officers|directors|personnel|staff)|need* to know|need-to-know)
      - (possible|potential|proposed|prospective) ~ (transaction|relationship|collaboration|investment)
      - (提供方|洽谈|磋商|商谈|尽职调查|合作(事宜|过程|期间|目的|项目|关系|终止|结束|意向)|(开展|进行|就|拟)~(合作|交易|评估)|(提供|委托)~服务|供应商)
      - (双方|各方)~(合作|交易)
    not if:
      - <us>(在|于|)(<them>|)(处|)(任职|在职|工作)期间
      - <us>离职(时|后|之)
      - (during|after|end of|termination of) (<us>'s|his|her|his or her|my) employment
    about:
      mentions:
        - (not|nor|no|never|neither|refrain from|prohibited from) … (disclose|divulge|reveal|disseminate)
        - (keep|hold|treated|treat|maintained|maintain|retain|kept|held) … (in (strict |strictest |the strictest |trust and |)confidence|(strictly|as) confidential|secret)
        - keep ~ confidential
        - (不得|不会|不向|不以|不将|禁止|严禁)…(泄露|泄漏|披露|透露|公开)
        - (严格保密|予以保密|保守~秘密|(承担|负有)~保密(义务|责任))
    preferred:
      mentions:
        - (except|other than|only|save|solely|limit*|restrict*|may (be |)(disclos*|share*|provide*|reveal*|communicat*|give|transmit*)|permitted to disclose) … (to|with|by|among) … (advisor*|adviser*|consultant*|agent*|attorney*|accountant*|counsel|lawyer*|auditor*|contractor*|subcontractor*|representative*)
        - (except|other than) ~ (advisor*|adviser*|consultant*|agent*|attorney*|accountant*|counsel|lawyer*|auditor*|contractor*|subcontractor*|representative*)
        - (advisor*|adviser*|consultant*|agent*|attorney*|accountant*|counsel|lawyer*|auditor*|contractor*|subcontractor*|representative*) … (need* to know|need-to-know|to whom|who (need|require|have|has|receive*|are)|having access|with access)
        - (disclos*|access) … to … (advisor*|adviser*|consultant*|accountant*|auditor*)
        - representatives(”|"|) ~ (mean*|include*)
        - (顾问|会计师|中介机构|专业机构|审计师|律师(、|,|等|事务所|及|和|或|披露|外))
    reason:
      en: We would need their consent before taking legal or financial advice on the deal.
      zh: 我方就本项目咨询律师、会计师前，都须先取得对方同意。
    note:
      en: We need to be able to consult our professional advisers in confidence.
      zh: 建议允许向负有保密义务的专业顾问披露。
    wording:
      add:
        en: <recipient> may disclose <secrets> to professional advisers who need to know it and are bound to keep it confidential.
        zh: <recipient>可在必要范围内向负有保密义务的律师、会计师等专业顾问披露<secrets>。
    examples:
      fail:
        - <us> shall not disclose the information, and shall use it only for the project.
        - 就合作事宜，<us>不得向任何第三方披露保密信息。
      pass:
        - <us> shall not disclose it except to its advisers for the project.
        - 就合作事宜，除律师、会计师外，<us>不得向第三方披露。
        - <us>在<them>任职期间知悉供应商名单的，不得向任何第三方泄露。

  answerable-for-others:
    title:
      en: Those that they tell are not bound
      zh: 对方可转告他人，却不对其负责
    provision: confidentiality
    protects: discloser
    severity: medium
    about:
      mentions:
        - (may|permitted to|entitled to) (disclose|share|provide|be disclosed|be shared) … (to|with) … (employee*|staff|personnel|officer*|director*|representative*|adviser*|advisor*|affiliate*|agent*)
        - disclos* … (except|other than|only) ~ (employee*|staff|personnel|officer*|director*|representative*|adviser*|advisor*|affiliate*|agent*)
        - (可|可以|有权)~(向|与|给)…(员工|雇员|人员|关联|顾问|合作伙伴|分包)…(披露|提供|透露|共享|分享)
        - (可|可以|有权)~(披露|提供|透露)给…(员工|雇员|人员|关联|顾问|合作伙伴|分包)
    preferred:
      mentions:
        - (responsible|liable|responsibility|answerable|accountable) … (breach*|acts|action*|act|complian*|violat*|failure|disclosure|conduct)
        - (bound|subject to|agree*|sign*|execut*) … (confidentiality|obligations|non-disclosure|terms|duties|duty) … (no less|at least|similar|same|equivalent|herein|this agreement|as (restrictive|protective|stringent))
        - (who|they|persons|each) ~ (are|is|be) ~ bound
        - (ensures|ensure|cause|procure|require) … (comply|complies|observe*|abide*|bound|adhere*|keep)
        - (确保|促使|保证|要求|督促|约束)~(其|员工|雇员|人员|顾问|关联|代表|该等|上述)…(遵守|保密|履行)
        - (员工|雇员|人员|顾问|关联|代表)…((行为|泄密)~视为|承担~责任|负责|(签署|签订)~保密|同等~保密)
        - 负有~保密义务的
    reason:
      en: A leak by their staff, affiliates or advisers would leave us with no claim under this agreement.
      zh: 对方的员工、关联方或顾问泄密的，我方难以依本协议追责。
    note:
      en: Those who receive the information should be bound, and the party that tells them should answer for them.
      zh: 建议明确获得信息的人员负同等保密义务，并由转交信息的一方对其行为负责。
    wording:
      add:
        en: <recipient> shall ensure that those with whom it shares <secrets> in this way need to know it and keep it confidential, and is responsible for their compliance.
        zh: <recipient>应确保上述人员确有必要知悉并承担同等保密义务，且对其违反保密义务的行为承担责任。
    examples:
      fail:
        - <them> may disclose the information to its affiliates and advisers.
        - <them>可向其关联公司和顾问披露保密信息。
      pass:
        - <them> may disclose it to its advisers, and is responsible for any breach by them.
        - <them>可向其顾问披露，并应确保其遵守本协议。

  sharing-with-outsiders:
    title:
      en: They may pass it to outsiders
      zh: 对方可向外部第三方披露
    provision: confidentiality
    protects: discloser
    severity: medium
    about:
      says:
        - (may|permitted to|entitled to) (disclose|share|provide|be disclosed|be shared) … (investors|co-investors|financing sources|lenders|portfolio companies|business partners|customers|any third part*|any person)
        - (可|可以|有权)~(向|与|给)…(合作伙伴|合作方|投资人|投资者|被投|客户|任何第三方)~(披露|提供|透露|共享|分享)
      unless:
        - (consent|approv*|required by|compelled)
        - (书面同意|书面许可|经~同意)
      by: [them, both, unstated]
    preferred: absent
    reason:
      en: Our information could reach competitors or rival bidders without our knowing.
      zh: 我方信息可能在不知情的情况下流向竞争者。
    note:
      en: Disclosure beyond staff and professional advisers should need consent.
      zh: 向员工和专业顾问以外的人披露，应事先征得同意。
    wording:
      add:
        en: Notwithstanding the foregoing, disclosure to anyone other than employees, officers, affiliates and professional advisers needs <discloser>'s prior written consent.
        zh: 但向员工、关联公司及专业顾问以外的人披露的，须经<discloser>事先书面同意。
    examples:
      fail:
        - <them> may share the information with its investors and portfolio companies.
        - <them>可向其合作伙伴披露保密信息。
      pass:
        - <them> may share it with its lenders with <us>'s consent.
        - 经<us>书面同意，<them>可向其合作伙伴披露。

  no-poaching:
    title:
      en: We may not hire their people
      zh: 限制我方招聘对方人员
    provision: no-solicit-of-employees
    protects: recipient
    severity: medium
    about:
      mentions:
        - ((shall|will|may|must|agree*|undertake*) (not|never)|not to|neither|nor|refrain from|prohibited from) … (solicit|hire|recruit|entice|induce|employ|offer employment|poach) … (employee*|staff|personnel|officer*|employed|employment|executive*)
        - (solicit|entice|induce|persuade) ~ (any|an) (employee|officer)
        - (solicit|entice|induce) … (leave|terminate) ~ employment
        - (不得|不会|禁止)…(招揽|招聘|聘用|雇佣|雇用|聘请|挖|引诱|诱使|劝诱|唆使|录用)…(员工|雇员|人员|职员|高管)
    preferred:
      mentions:
        - (general*|public*) ~ (advertis*|solicitation*|posting*|recruit*|search*)
        - (not|non) ~ (targeted|directed)
        - (公开招聘|主动应聘|公开发布)
    reason:
      en: We could be in breach by hiring anyone of theirs, even someone whom we never met and who answers an advertisement.
      zh: 即使对方员工主动应聘且与本项目无关，我方录用也构成违约。
    note:
      en: The restriction should not reach ordinary recruitment.
      zh: 该限制不宜及于公开招聘和主动应聘。
    wording:
      add:
        en: Notwithstanding the foregoing, this does not restrict general advertisements, or hiring anyone who answers one or applies unprompted.
        zh: 但通过公开招聘录用或对方人员主动应聘的除外。
    examples:
      fail:
        - <us> shall not solicit or hire any employee of <them>.
        - <us>两年内不得聘用<them>的员工。
      pass:
        - <us> shall not solicit any employee of <them>, except by general advertisement.
        - <us>不得招揽<them>的员工，公开招聘除外。

  no-dealing:
    title:
      en: We may not deal with their customers or contacts
      zh: 限制我方与对方的客户或联系人交易
    provision: [no-solicit-of-customers, exclusivity]
    protects: recipient
    severity: medium
    about:
      mentions:
        - ((shall|will|may|must|agree*|undertake*) (not|never)|not to|neither|nor|refrain from|prohibited from) … (solicit|do business with|deal with|transact|divert|entice) … (customer*|client*|supplier*)
        - ((shall|will|may|must|agree*|undertake*) (not|never)|not to|neither|nor|refrain from|prohibited from) … (circumvent|bypass) … (<them>|<both>|introduc*|transaction*|deal*)
        - (不得|不会|禁止)…(绕开|绕过|跳过|避开)~(<them>|<both>)
        - (不得|不会|禁止)~(招揽|接触|联系|抢夺|争夺|与)~(客户|供应商)
      unless:
        - (ordinary course|us* ~ information to)
        - (利用~(保密信息|商业秘密)|正常业务|原有)
      by: [us, both, unstated]
    preferred: absent
    reason:
      en: It reaches people with whom we already deal, or would have found for ourselves.
      zh: 我方原有的客户和自行开发的业务也会受到限制。
    note:
      en: The restriction should reach only dealings that use the information.
      zh: 该限制宜限于利用保密信息进行的交易。
    wording:
      add:
        en: Notwithstanding the foregoing, this does not restrict existing relationships, or dealings in the ordinary course of business that do not use <secrets>.
        zh: 但原有业务关系及未利用<secrets>开展的正常业务不在此限。
    examples:
      fail:
        - <us> shall not solicit any customer of <them>.
        - <us>不得与<them>的客户进行交易。
      pass:
        - <us> shall not use the information to solicit any customer of <them>.
        - <us>不得利用保密信息招揽<them>的客户。

  standstill:
    title:
      en: A standstill binds us
      zh: 限制我方收购对方股权
    provision: change-of-control
    protects: recipient
    severity: medium
    about:
      mentions:
        - (not|nor|no|never|neither|refrain from|prohibited from) … (acquire|purchase|offer to acquire) … (voting securities|securities|shares|common stock)
        - (acquire|acquisition of) … (voting securities|beneficial ownership)
        - (不得|不会)~(收购|购买|增持|取得)~(股份|股票|股权)
      unless:
        - (securities laws|insider|inside information|fall away|no longer apply|cease to apply|terminate upon)
        - 内幕
    only if:
      - (standstill|tender offer|proxies|proxy|takeover|收购|增持)
    preferred: absent
    reason:
      en: We could not bid or buy shares, even after a rival has made an offer.
      zh: 即使第三方已发出收购要约，我方也不能收购或增持。
    note:
      en: The restriction should fall away once someone else bids.
      zh: 第三方发出收购要约后，该限制应当解除。
    wording:
      add:
        en: This restriction ends if a third party announces an offer for, or agrees to acquire, control of the company concerned.
        zh: 第三方就该公司的控制权发出要约或达成协议的，上述限制即行终止。
    examples:
      fail:
        - <us> shall not acquire any voting securities of <them> or make a tender offer.
        - <us>两年内不得收购<them>的股份。
      pass:
        - <us> shall keep the tender offer secret.
        - <us>应对收购事宜保密。

  broad-indemnity:
    title:
      en: We give an indemnity
      zh: 我方须承担全面补偿责任
    provision: indemnity
    protects: recipient
    severity: medium
    about:
      says:
        - (shall|will|must|agrees to|agree to|undertakes to|hereby) ~ (indemnify|keep ~ indemnified|hold ~ harmless)
        - (shall|will|must|agrees to) (defend|protect), ~ indemnify
        - indemnifies
        - (使|确保|保证)~免(受|于|遭)~(损失|损害|索赔)
        - (第三方|第三人)~(索赔|主张|纠纷)…(全部|一切|所有)(责任|损失|费用)
      by: [us, both]
      unless:
        - (to the extent|finally determined|direct loss*)
        - 直接损失为限
    preferred: absent
    reason:
      en: An indemnity makes us pay every loss and legal bill, foreseeable or not, and they need not limit their loss.
      zh: 我方须承担全部损失和费用，不问能否预见，对方也无须减损。
    note:
      en: Ordinary damages for a proven breach are the usual remedy under an NDA.
      zh: 赔偿宜限于因违约造成的、可合理预见的损失。
    wording:
      add:
        en: Notwithstanding the foregoing, this indemnity applies only to the extent of reasonably foreseeable loss that is shown to result from a breach of <contract>.
        zh: 但上述责任以违反<contract>所造成的、可合理预见的损失为限。
      change:
        ', [(regardless of|irrespective of|whether or not|whether caused) … (fault|negligence|circumstances|cause) ~](, (arising|resulting|in connection)|.)': ''
    examples:
      fail:
        - <us> shall indemnify <them> against all losses relating to this Agreement.
        - <us>应使<them>免受任何损失。
      pass:
        - <us> shall indemnify <them> to the extent that its breach causes loss.
        - <us>应赔偿违约造成的损失。

  indirect-loss-owed:
    title:
      en: We would owe indirect or unlimited loss
      zh: 我方须赔偿间接损失或承担无限责任
    provision: [indemnity, cap-on-liability]
    protects: recipient
    severity: medium
    about:
      says:
        - (indemnif*|liable|reimburse|compensate|bear|recover) … (indirect|consequential|punitive|lost (profits|sales)|loss of profit*) (loss*|damage*|and|or)
        - (indemnif*|liable|compensate) … (lost profits|loss of profit*)
        - liability ~ (is|be) (unlimited|uncapped)
        - (赔偿|承担|损失)…(间接损失|间接的|间接经济|可得利益|预期利益|预期收益|商誉损失|声誉损失|直接(和|及|或|与|、)间接)
        - (承担|负)~无限~责任
      by: [us, both, unstated]
      unless:
        - (wilful*|willful*|accura*|completeness)
        - (故意|重大过失)
    preferred: absent
    reason:
      en: An accidental slip could cost us their lost profits and goodwill, which we can neither foresee nor insure.
      zh: 一次过失即可能须赔偿对方的利润和商誉损失，金额难以预见。
    note:
      en: Except for deliberate or reckless breach, liability should be for direct loss.
      zh: 除故意或重大过失外，赔偿范围建议限于直接损失。
    basis: cn-civil-code 584
    wording:
      add:
        en: Notwithstanding the foregoing, except for a wilful or grossly negligent breach, liability is limited to direct loss.
        zh: 但除故意或重大过失外，赔偿范围以直接损失为限。
    examples:
      fail:
        - <us> is liable for all direct and indirect losses.
        - <us>应赔偿<them>的直接损失和间接损失。
      pass:
        - <us> shall not be liable for indirect loss.
        - <us>不承担间接损失。

  breach-presumed:
    title:
      en: We answer for leaks that are not our fault
      zh: 不问过错即推定我方泄密
    provision: [indemnity, confidentiality]
    protects: recipient
    severity: high
    about:
      mentions:
        - (liable|responsible|indemnif*) … (regardless of|irrespective of|whether or not|without regard to) ~ (fault|negligen*|cause*)
        - strictly liable
        - (presumed|deemed) to have (breached|disclosed|used|misused) … unless
        - (无论|不论)~(原因|过错|故意|过失)…(承担|赔偿|负责|违约)
        - (推定|即视为|均视为)~(<us>|接收方)~(泄密|泄露|违约)
      by: [us, both, unstated]
      unless:
        - (representative*|employee*)
        - (员工|雇员|人员|顾问)
    preferred: absent
    reason:
      en: We would pay for a leak that came from them or from a stranger, unless we could prove a negative.
      zh: 即使泄密源于对方或第三方，我方也须担责或自证清白。
    note:
      en: Liability should follow from a breach that is shown.
      zh: 责任应以确有违约行为为前提。
    wording:
      add:
        en: Notwithstanding the foregoing, no party is liable for a disclosure that was not caused by it or by those to whom it gave the information.
        zh: 但非因<recipient>或其人员的原因造成的泄露，<recipient>不承担责任。
    examples:
      fail:
        - <us> is liable for any leak, regardless of fault.
        - 无论何种原因导致泄密，均由<us>承担责任。
      pass:
        - <us> is liable for any leak that it causes.
        - 因<us>原因泄密的，由<us>承担责任。

  liable-for-leavers:
    title:
      en: We answer for people whom we no longer control
      zh: 我方须为离职人员担责
    provision: [indemnity, confidentiality]
    protects: recipient
    severity: medium
    about:
      mentions:
        - (liable|responsible) … (former|ex-) (employee*|staff|personnel|representative*)
        - (离职|前员工|曾经)…(连带责任|视为<us>~违约)
      by: [us, both, unstated]
    preferred: absent
    reason:
      en: We cannot control what someone does after leaving us.
      zh: 人员离职后我方已无法管理，却仍须为其行为担责。
    note:
      en: We can bind our people, and answer for them while they are with us.
      zh: 我方可要求相关人员签署保密承诺，并对其在职期间的行为负责。
    wording:
      add:
        en: Notwithstanding the foregoing, a party is not liable for what a person does after leaving it, if it had bound that person to keep the information confidential.
        zh: 但已要求相关人员书面承诺保密的，对其离职后的个人行为不承担责任。
    examples:
      fail:
        - <us> is liable for any disclosure by its current or former employees.
        - <us>员工无论在职或离职后泄密，<us>均承担连带责任。
      pass:
        - <us> is liable for any disclosure by its employees.
        - <us>对其员工的泄密行为承担责任。

  their-audit:
    title:
      en: They may inspect our premises or systems
      zh: 对方可检查我方的场所或系统
    provision: audit-rights
    protects: recipient
    severity: medium
    about:
      says:
        - (may|right to|entitled to|permit|allow) … (audit|inspect|examine|search) … (premises|systems|facilities|records|books|computers|devices|offices|compliance)
        - (有权|可以|可|接受|配合)~(审计|检查|核查|稽查|搜查|进入)…(场所|系统|电脑|设备|记录|账|保密(措施|情况|义务|工作))
        - (有权|可以|可)~对…(场所|系统|电脑|设备|记录|保密(措施|情况|义务|工作))~(审计|检查|核查)
      unless:
        - (reasonable (prior |advance |written |)notice|<period>('|) ~ notice)
        - 提前~通知
    preferred: absent
    reason:
      en: They would see our own secrets and those of our other clients.
      zh: 我方自身及其他客户的秘密可能因此被对方获悉。
    note:
      en: We can confirm compliance in writing, and any inspection should be limited.
      zh: 我方可书面确认履约情况，检查宜提前通知并限定范围。
    wording:
      add:
        en: Any inspection needs reasonable grounds to suspect a breach and ten business days' written notice, and shall not extend to unrelated information.
        zh: 检查应以有合理理由怀疑违约为前提，提前十个工作日书面通知，且不得涉及与<contract>无关的信息。
      change:
        (at any time|without (prior |advance |any |)notice): ''
        有权[随时]: ''
    examples:
      fail:
        - <them> may inspect <us>'s systems at any time.
        - <them>有权随时检查<us>的办公场所和系统。
      pass:
        - <them> may inspect <us>'s records on reasonable notice.
        - <them>提前十日通知后，有权检查<us>的记录。

  one-way-confidentiality:
    title:
      en: Our own information is not protected
      zh: 只有我方承担保密义务
    provision: confidentiality
    protects: recipient
    severity: low
    only if:
      - (discussions|negotiations|business relationship|collaborat*|exchange)
      - (洽谈|磋商|商谈|(双方|各方)~合作)
    about:
      mentions:
        - (not|nor|no|never|neither|refrain from|prohibited from) … (disclose|divulge|reveal|disseminate)
        - (keep|hold|treated|treat|maintained|maintain|retain|kept|held) … (in (strict |strictest |the strictest |trust and |)confidence|(strictly|as) confidential|secret)
        - keep ~ confidential
        - (不得|不会|不向|不以|不将|禁止|严禁)…(泄露|泄漏|披露|透露|公开)
        - (严格保密|予以保密|保守~秘密|(承担|负有)~保密(义务|责任))
      by: us
    preferred: mutual
    reason:
      en: Whatever we tell them in the same talks is theirs to use.
      zh: 我方在合作中提供的信息得不到任何保护。
    note:
      en: We expect to share information too, and ask that the duties be mutual.
      zh: 我方也会提供信息，建议保密义务对双方同等适用。
    wording:
      add:
        en: <discloser> shall protect on the same terms any non-public information that it receives from <recipient>.
        zh: <them>对其获悉的<us>的保密信息，按<contract>的约定承担同等保密义务。
    examples:
      fail:
        - In the discussions, <us> shall not disclose the information.
        - 双方洽谈期间，<us>不得泄露保密信息。
      pass:
        - In the discussions, each party shall keep the information secret.
        - 双方洽谈期间，任何一方不得泄露保密信息。

  leak-notice:
    title:
      en: They need not tell us of a leak
      zh: 发生泄密时对方无须通知
    provision: data-protection
    protects: discloser
    severity: low
    preferred:
      mentions:
        - (notify|inform|advise|report|notice|tell) … (unauthori*|breach*|loss|lost|misuse*|misappropriat*|violation*|leak*|compromise*)
        - (unauthori*|breach*|loss|misuse*|misappropriat*|leak*) … (notify|inform|advise|report)
        - (泄露|泄漏|泄密|遗失|丢失|未经授权|不当使用|被盗)…(通知|告知|报告)
        - (通知|告知|报告)…(泄露|泄漏|泄密|遗失|丢失)
    reason:
      en: We would learn of a leak too late to contain it.
      zh: 我方无法及时获知泄密并采取补救措施。
    note:
      en: We ask for prompt notice of any leak, and help in containing it.
      zh: 建议约定发现泄密时及时通知并协助补救。
    wording:
      heading:
        en: Unauthorised Disclosure
        zh: 泄密通知
      add:
        en: <recipient> shall promptly notify <discloser> of any unauthorised use or disclosure of <secrets> of which it learns, and help to limit the harm.
        zh: <recipient>发现<secrets>已经或可能泄露的，应立即通知<discloser>，并采取措施防止损失扩大。
    examples:
      fail:
        - <them> shall keep the information secret.
        - <them>应对保密信息严格保密。
      pass:
        - <them> shall promptly notify <us> of any unauthorised disclosure.
        - 发现泄密的，<them>应立即通知<us>。

  care-of-secrets:
    title:
      en: Their own habits set the standard of care
      zh: 保护标准仅以对方自身做法为准
    provision: confidentiality
    protects: discloser
    severity: medium
    about:
      mentions:
        - same (degree|level|standard|care|manner|precautions|measures)* … (own|its)
        - (与|按照|如同|不低于)~(自身|自己|自有|其本身)~(信息|秘密|资料)…(措施|程度|标准|注意|谨慎)
    preferred:
      mentions:
        - reasonabl* ~ (care|precaution*|measures|steps|efforts|degree|standard|safeguards)
        - (less than|at least) ~ reasonable
        - (合理|必要|严格|行业)~(注意|措施|谨慎|标准|程度)
    reason:
      en: If they are careless with their own information, they may be careless with ours.
      zh: 对方对自身信息管理松懈的，对我方信息也可同样对待。
    note:
      en: The standard should be at least reasonable care.
      zh: 建议明确不得低于合理的注意程度。
    wording:
      add:
        en: In no case shall less than reasonable care be used.
        zh: 且在任何情况下均不得低于合理的注意程度。
    examples:
      fail:
        - <them> shall use the same degree of care as for its own information.
        - <them>应采取与保护自身保密信息相同的措施。
      pass:
        - <them> shall use the same care as for its own information, and at least reasonable care.
        - <them>应采取与保护自身保密信息相同且合理的措施。

  absolute-security:
    title:
      en: We guarantee that nothing will ever leak
      zh: 我方须保证绝对不泄密
    provision: confidentiality
    protects: recipient
    severity: low
    about:
      says:
        - (highest|utmost) (degree|standard|level) of (care|security)
        - (guarantee*|warrant*) ~ (absolute|complete) (security|secrecy|confidentiality)
        - (确保|保证)~(绝对|万无一失)
        - 最高~(标准|级别|程度)~(保密|保护|措施|注意)
      by: [us, both, unstated]
    preferred: absent
    reason:
      en: We would be in breach after an attack that no sensible precaution could stop.
      zh: 即使已尽合理注意，遭受攻击导致泄密仍构成违约。
    note:
      en: We propose the care that we take of our own information, and at least reasonable care.
      zh: 建议以不低于保护自身同类信息的合理注意为标准。
    wording:
      change:
        '[the (highest|utmost)] (degree|standard|level) of': a reasonable
      add:
        en: This duty is met by taking the care used for one's own information of the same kind, and at least reasonable care.
        zh: 已采取不低于保护自身同类信息的合理措施的，视为已履行上述义务。
    examples:
      fail:
        - <us> shall use the highest degree of care.
        - <us>应确保保密信息绝对安全。
      pass:
        - <us> shall use reasonable care.
        - <us>应采取合理的保密措施。

  oral-information:
    title:
      en: What is said or shown may not be covered
      zh: 口头或演示披露的信息未纳入保护
    provision: confidentiality
    protects: discloser
    severity: low
    about:
      mentions:
        - (information|disclos*) … (oral|orally|verbal|verbally|spoken|visual*|intangible|non-tangible|in (any|whatever) form)
        - (oral|verbal) ~ (information|disclos*)
        - (information|material*)(”|"|) ~ (mean*|include*) ~ (written|in writing|documents|tangible)
        - (是指|系指|指|包括)~(书面|文件|纸质)
    preferred:
      mentions:
        - (orally|oral|verbally|verbal|spoken|unwritten|intangible|non-tangible|visual*) ~ (information|disclos*|form|communicat*)
        - (information|disclos*|furnish*) … (orally|oral|verbally|verbal|spoken|unwritten|intangible|non-tangible)
        - (information|disclos*) … (in (any|whatever|every)|regardless of( the|)) (format|form|medium|media)
        - (口头|口述|无形|演示|(任何|何种|各种|其他)(形式|方式|载体|媒介))
    reason:
      en: Much is disclosed in meetings and demonstrations, and they could say that only documents are protected.
      zh: 大量信息经会议或演示披露，对方可主张只有书面资料才受保护。
    note:
      en: The definition should cover information in any form.
      zh: 建议明确以任何形式披露的信息均受保护。
    wording:
      add:
        en: <secrets> may be in writing, oral or in any other form.
        zh: <secrets>不限于书面形式，以口头、电子或其他方式披露的同样受到保护。
    examples:
      fail:
        - Confidential Information means the documents that <us> provides.
        - 保密信息是指<us>提供的书面资料。
      pass:
        - Confidential Information means information disclosed orally or in writing.
        - 保密信息是指以书面或口头形式披露的信息。

  business-information:
    title:
      en: Business information may not be covered
      zh: 保密范围未包含经营信息
    provision: confidentiality
    protects: discloser
    severity: low
    about:
      mentions:
        - (information|material*|secret*)(”|"|'|) (shall |shall, |will |may |)(means|mean|includes|include|refers to|refer to|is defined|be defined|consists of|comprises)
        - (information|material*)(”|"|') ~ (mean*|include*|is)
        - (information|material*) … (collectively|hereinafter|together) ~ (confidential|proprietary|evaluation)
        - information … “(confidential|proprietary|evaluation) (information|material*)
        - (保密信息|商业秘密|保密资料|机密信息|秘密信息|保密内容|保密范围|技术秘密)~(是指|系指|指|包括)
        - (保密信息|商业秘密|保密资料|机密信息)(”|),(是指|系指|指|包括)
        - (均为|均属|均属于|均视为|统称)~(保密信息|商业秘密|保密资料|机密信息)
    required: true
    preferred:
      mentions:
        - (financ*|marketing|commercial|pricing|prices|customer*|client*|sales|personnel|strateg*|business)(,|) ~ (information|data|plans|lists|records|statements|affairs|strateg*|condition|operations)
        - (information|material*|data) … (includ*|concerning|relat*|regarding|about|pertaining|such as) … (business*|financ*|marketing|commercial|pricing|customers|clients|sales|affairs|operations|payroll)
        - (mean*|include*|is) (any and all|all|any) (non-public |confidential |)information
        - (经营|商务|财务|客户|价格|营销|商业(信息|计划|资料)|(一切|所有|任何|全部)~信息)
    reason:
      en: Prices, customers and plans would be unprotected.
      zh: 价格、客户和经营计划等信息得不到保护。
    note:
      en: The definition should cover business information too.
      zh: 建议将经营信息一并纳入保密范围。
    basis: cn-unfair-competition-law 10
    wording:
      add:
        en: <secrets> includes non-public business information, such as prices, customers, finances and plans.
        zh: <secrets>包括未公开的价格、客户、财务、计划等经营信息。
    examples:
      fail:
        - Confidential Information means the technical drawings.
        - 保密信息是指技术图纸和配方。
      pass:
        - Confidential Information means technical and financial information.
        - 保密信息是指技术信息和经营信息。

  no-licence:
    title:
      en: Our ownership is not reserved
      zh: 未声明披露不构成许可或转让
    provision: license-grant
    protects: discloser
    severity: low
    preferred:
      mentions:
        - (nothing|not|nor|no|neither) … (grant*|confer*|convey*|transfer*|giv*|creat*|impl*|acquir*|obtain*) … (licen*|right*|title|interest|ownership)
        - (no|any) ~ (licen*|rights|right|title) … (granted|conferred|conveyed|implied|transferred)
        - (remain*|is|are|be) (the |)(sole and exclusive |sole |exclusive |absolute |)property of
        - (remain*|is|are|be) <party>'s ~ property
        - (retain*|reserve*|owns) ~ (rights|right, title|ownership|title)
        - no licen*
        - (不|未|并非|没有)~(授予|构成|视为|意味|转让|代表|表示)…(许可|转让|权利|授权|知识产权)
        - (所有权|知识产权|权利)…(归|属于|保留)
        - (信息|秘密|资料)~(归|属于)~所有
    reason:
      en: They could argue that handing the information over implied a right to use it.
      zh: 对方可能主张我方提供信息即默示许可其使用。
    note:
      en: We ask to confirm that disclosure gives no rights in the information.
      zh: 建议明确披露不构成任何权利的许可或转让。
    wording:
      heading:
        en: No Licence
        zh: 权利保留
      add:
        en: <secrets> remains the property of <discloser>, and <contract> grants no licence or other right in it beyond the use that it expressly allows.
        zh: <secrets>的相关权利仍归<discloser>所有，披露不构成任何知识产权的许可或转让。
    examples:
      fail:
        - <them> shall keep the information secret.
        - <them>应对保密信息严格保密。
      pass:
        - Nothing in this Agreement grants <them> any licence.
        - 披露不构成任何许可。

  reverse-engineering:
    title:
      en: Samples and software may be taken apart
      zh: 未禁止反向工程
    provision: license-grant
    protects: discloser
    severity: low
    only if:
      - (samples|prototype*|object code)
      - (样品|样机|样件|原型|目标代码)
      - (reverse-engineer*|decompil*|disassembl*|de-compil*|reverse-compil*|reverse-assembl*)
      - (反向工程|逆向|反编译|反汇编|拆解|反向研究)
    preferred:
      mentions:
        - (reverse-engineer*|decompil*|disassembl*|de-compil*|reverse-compil*|reverse-assembl*)
        - (反向工程|逆向|反编译|反汇编|拆解|反向研究)
        - (not|nor|no|never|neither|refrain from|prohibited from) … (analy*) … (composition|structure|sample*)
    reason:
      en: Taking a product apart is lawful unless the contract forbids it, and what they learn that way is theirs.
      zh: 合同未禁止的，通过反向工程获得的信息通常不构成侵犯商业秘密。
    note:
      en: We ask that samples and software not be reverse engineered.
      zh: 建议禁止对样品和软件进行反向工程。
    wording:
      heading:
        en: No Reverse Engineering
        zh: 禁止反向工程
      add:
        en: Samples, prototypes and software provided under <contract> shall not be reverse engineered, decompiled or disassembled.
        zh: 未经<us>书面同意，<them>不得对依<contract>取得的样品、样机或软件进行反向工程、反编译或拆解。
    examples:
      fail:
        - <us> will provide prototypes.
        - <us>将提供样品供测试。
      pass:
        - <them> shall not reverse engineer the prototypes.
        - <them>不得对样品进行反向工程。

  talks-confidential:
    title:
      en: The talks themselves are not confidential
      zh: 洽谈事实本身未纳入保密范围
    provision: publicity
    protects: discloser
    severity: low
    only if:
      - (possible|potential|proposed|prospective) ~ (acquisition|merger|investment|sale|purchase|financing|transaction)
      - (收购|并购|融资|投资|重组|尽职调查)
      - (existence|fact|terms|status|substance|contents) (of|that|and) … (discussions|negotiations|talks)
      - (existence|fact) (of|and|or) ~ (agreement|nda|transaction|relationship|purpose|proposal)
      - (discussions|negotiations) ~ (are|have|is) ~ (taking|taken) place
      - the fact that … (available|provided|furnished|disclosed|received|considering|evaluating|entered)
      - (not|nor|no|never|neither|refrain from|prohibited from) … (disclose|announce|publici*|reveal) ~ (this agreement|terms of this|discussions|negotiations|participation|transaction|the purpose)
      - (not|nor|no|never|neither|refrain from|prohibited from) … (public announcement*|press release*|news release*|publicity)
      - (本协议|合作|洽谈|磋商|谈判|交易)~(的存在|存在|的事实|事实|本身|进展)
      - (本协议|本合同)(的|)(内容|条款)…(保密|披露|泄露)
      - 不得~(宣传|新闻|公告)
    preferred:
      mentions:
        - (existence|fact|terms|status|substance|contents) (of|that|and) … (discussions|negotiations|talks)
        - (existence|fact) (of|and|or) ~ (agreement|nda|transaction|relationship|purpose|proposal)
        - (discussions|negotiations) ~ (are|have|is) ~ (taking|taken) place
        - the fact that … (available|provided|furnished|disclosed|received|considering|evaluating|entered)
        - (not|nor|no|never|neither|refrain from|prohibited from) … (disclose|announce|publici*|reveal) ~ (this agreement|terms of this|discussions|negotiations|participation|transaction|the purpose)
        - (not|nor|no|never|neither|refrain from|prohibited from) … (public announcement*|press release*|news release*|publicity)
        - (本协议|合作|洽谈|磋商|谈判|交易)~(的存在|存在|的事实|事实|本身|进展)
        - (本协议|本合同)(的|)(内容|条款)…(保密|披露|泄露)
        - 不得~(宣传|新闻|公告)
    reason:
      en: Word that we are in talks could unsettle our staff, customers and other bidders.
      zh: 洽谈消息外传，可能影响我方的员工、客户及其他交易机会。
    note:
      en: We ask that the fact of the talks be kept confidential too.
      zh: 建议对洽谈的事实及进展一并保密。
    wording:
      heading:
        en: Confidentiality of Discussions
        zh: 洽谈事项的保密
      add:
        en: The existence and terms of <contract>, and of the parties' discussions, shall be protected in the same way as <secrets>.
        zh: <contract>的存在及内容，以及双方洽谈的事实和进展，按<secrets>予以保密。
    examples:
      fail:
        - The parties are considering a possible acquisition.
        - 双方拟就股权收购进行洽谈。
      pass:
        - Neither party shall disclose the existence of this Agreement or the possible acquisition.
        - 双方对收购洽谈的事实应予保密。

  copying-banned:
    title:
      en: We may not make working copies
      zh: 不得作任何复制
    provision: confidentiality
    protects: recipient
    severity: low
    about:
      mentions:
        - (not|never|neither) (to |be |)(copy|reproduced|reproduce|duplicated|duplicate|photocopy|copied)
        - (not|nor|no|never|neither|refrain from|prohibited from) … (, |or |and/or )(copy|reproduce|duplicate)
        - (not|no) ~ make ~ (copy|copies)
        - (不得|禁止)~(复制|复印|拷贝)
      unless:
        - (copy|copies|reproduced|reproduce|duplicate|copied) … (except|unless|other than|save)
        - (except|unless) … (copy|copies|reproduce)
        - (必要|必需|所需|工作需要|目的之外|目的以外|擅自|私自)…(复制|复印|拷贝)
        - (复制|复印|拷贝)…(必要|必需|所需)
    preferred: absent
    reason:
      en: Forwarding an email or saving a file would be a breach.
      zh: 转发邮件、保存文件等正常操作都可能构成违约。
    note:
      en: We need to make the copies that the work requires.
      zh: 建议允许为约定目的作必要的复制。
    wording:
      add:
        en: Notwithstanding the foregoing, copies that are reasonably needed for the permitted use may be made, and are protected in the same way.
        zh: 但为约定目的所必需的复制除外，复制件同样应予保密。
    examples:
      fail:
        - <us> shall not copy the information.
        - <us>不得复制保密信息。
      pass:
        - <us> shall not copy the information except as necessary for the project.
        - 除项目所必需外，<us>不得复制保密信息。

  copies-protected:
    title:
      en: Copies that they may make are not protected
      zh: 允许复制，但复制件未纳入保护
    provision: confidentiality
    protects: discloser
    severity: low
    about:
      mentions:
        - (may|entitled to|permitted to) (only |)(copy|reproduce|make ~ copies)
        - (not|no) ~ (copy|reproduced|reproduce|copies|copied|duplicate) … (except|unless|other than|only) ~ (necessary|required|needed)
        - only ~ (copies|copy) … (necessary|required|needed)
        - (可|可以|有权)~(复制|复印)
    preferred:
      mentions:
        - (copies|copy|reproduction*) … (legend*|notice*|marked|property|subject to|protected|return*|destroy*|confidential)
        - (includ*|return*|destroy*) … (copies|reproductions)
        - (复制件|复制品|副本|复印件)
    reason:
      en: Copies could circulate with nothing to show that they are ours, and need not be given back.
      zh: 复制件可能脱离管理而流传，且无须返还。
    note:
      en: Copies should be protected like the originals.
      zh: 复制件应与原件受到同等保护。
    wording:
      add:
        en: All copies are protected in the same way as the originals, and shall keep their confidentiality notices.
        zh: 复制件与原件受同等保护，并应保留原有的保密标识。
    examples:
      fail:
        - <them> may make copies.
        - <them>可以复制上述资料。
      pass:
        - <them> may make copies, which are subject to this Agreement.
        - <them>可以复制上述资料，复制件同样应予保密。

  injunction:
    title:
      en: No right to stop a leak by injunction
    provision: dispute-resolution
    protects: discloser
    severity: low
    preferred:
      mentions:
        - (injunct*|equitable (relief|remed*)|specific performance|irreparabl*|interdict|restraining order)
    reason:
      en: Money rarely makes up for a leak, and without this a court may ask us to prove that first.
    note:
      en: We ask to confirm that an injunction may be sought.
    wording:
      heading:
        en: Injunctive Relief
      add:
        en: Damages may not be an adequate remedy for a breach of <contract>, and the injured party may seek an injunction in addition to its other remedies.
    examples:
      fail:
        - <them> shall keep the information secret.
      pass:
        - <us> may seek injunctive relief.

  injunction-conceded:
    title:
      en: We concede an injunction in advance
    provision: dispute-resolution
    protects: recipient
    severity: low
    about:
      says:
        - (injunct*|equitable relief|specific performance) … without ~ (bond|security|proof|proving|showing|necessity|posting)
        - waive* … (bond|security) … (injunct*|relief|remedy)
      by: [them, us]
      unless:
        - (either party|each party|seek)
    preferred: absent
    reason:
      en: They could halt our work without showing harm or securing our loss if they turn out to be wrong.
    note:
      en: Whether to grant an injunction, and on what terms, should be left to the court.
    wording:
      add:
        en: Notwithstanding the foregoing, the court decides whether to grant such relief, and may require proof of harm or security for it.
    examples:
      fail:
        - <them> is entitled to an injunction without posting bond.
      pass:
        - <them> may seek an injunction.

  measure-of-loss:
    title:
      zh: 没有约定违约金或损失的计算方法
    provision: [liquidated-damages, indemnity]
    protects: discloser
    severity: medium
    law: China
    preferred:
      mentions:
        - (违约金|获利|所获~(利益|收益|利润)|获得的~(利益|收益|利润)|所得~(收益|利益)|许可(使用|)费|计算方法|赔偿~<amount>)
    reason:
      zh: 泄密损失很难举证，只约定“赔偿损失”的，我方可能得不到实际补偿。
    note:
      zh: 建议明确损失的计算方法。
    basis:
      - cn-civil-code 585
      - cn-unfair-competition-law 22
    covered by: essential-missing.breach
    wording:
      heading:
        zh: 损失赔偿
      add:
        zh: 违反<contract>造成的损失难以计算的，按违约方因此获得的利益确定赔偿额；守约方为制止违约行为支付的律师费、公证费等合理开支，由违约方承担。
    examples:
      fail:
        - <them>违约的，应赔偿<us>的损失。
      pass:
        - <them>违约的，应支付违约金十万元。

  accuracy-warranted:
    title:
      en: We warrant what we disclose
      zh: 我方须保证所披露信息准确完整
    provision: warranty
    protects: discloser
    severity: medium
    about:
      says:
        - (warrants|represents|guarantees) ~ (information|material*) … (accurate|complete|true|correct)
        - (保证|承诺|确保)~(信息|资料)~(真实|准确|完整)
      by: [us, both]
    preferred: absent
    reason:
      en: A mistake in early papers would make us liable before any deal is signed.
      zh: 正式交易尚未达成，我方即须为初步资料的差错承担责任。
    note:
      en: Warranties are better left to the final agreement.
      zh: 有关信息的保证宜在正式协议中另行约定。
    wording:
      replace:
        en: <secrets> is provided as is, with no warranty of accuracy or completeness.
        zh: <secrets>按现状提供，<us>不对其准确性、完整性作出保证。
    examples:
      fail:
        - <us> warrants that the information is accurate and complete.
        - <us>保证所提供的信息真实、准确、完整。
      pass:
        - <us> makes no warranty that the information is accurate.
        - <us>不保证信息的准确性。

  no-reliance:
    title:
      en: No disclaimer of accuracy or of a duty to proceed
      zh: 未声明不保证信息准确、不负缔约义务
    provision: warranty
    protects: discloser
    severity: low
    only if:
      - (possible|potential|proposed|prospective) ~ (acquisition|merger|investment|sale|purchase|financing|transaction)
      - (收购|并购|融资|尽职调查)
    preferred:
      mentions:
        - (as is|accura*|completeness|no (representation*|warrant*))
        - (nothing|not|no|neither) … (obligat*|oblige*|commit*|requir*) … (enter into|proceed|transaction|further agreement|purchase)
        - (按现状|准确性|完整性|(不|无)~(义务|承诺)~(签订|签署|订立|达成|交易)|不构成~(承诺|要约))
    reason:
      en: They could claim for relying on our figures, or for our breaking off the talks.
      zh: 对方可能以信赖我方资料或我方中止洽谈为由索赔。
    note:
      en: We ask to confirm that only a final agreement creates such duties.
      zh: 建议明确相关保证及交易义务以正式协议为准。
    wording:
      heading:
        en: No Warranty or Commitment
        zh: 不作保证
      add:
        en: <secrets> is provided as is, and neither party is obliged to proceed with any transaction until a definitive agreement is signed.
        zh: <secrets>按现状提供；在正式协议签署前，任何一方均无义务进行任何交易。
    examples:
      fail:
        - The parties are considering a possible acquisition.
        - 双方拟就股权收购进行洽谈。
      pass:
        - Information on the possible acquisition is provided as is.
        - 收购所涉资料按现状提供。

  protected-reports:
    title:
      en: An individual's right to report wrongdoing is not kept
    provision: covenant-not-to-sue
    protects: either side
    severity: medium
    only if:
      - (my|his|her|your|<party>'s|employee's) employment
      - (termination|term|course|condition) of employment
    preferred:
      mentions:
        - (whistleblow*|whistle-blow*|defend trade secrets act|1833|protected (disclosure*|activit*)|public interest disclosure)
        - (report*|communicat*|complain*|charge) … (government*|regulator*|agency|law enforcement|commission)
    reason:
      en: A duty that seems to forbid reports to the authorities may be unlawful, and in the United States an employer that omits the notice loses exemplary damages and legal fees.
    note:
      en: We propose to confirm that lawful reports to the authorities are not restricted.
    basis: us-18-usc 1833
    wording:
      heading:
        en: Protected Disclosures
      add:
        en: Nothing in <contract> restricts an individual from reporting a suspected violation of law to a government agency or a lawyer, and no liability arises for disclosing a trade secret in confidence solely for that purpose, or in a court filing made under seal.
    examples:
      fail:
        - <them> shall keep all information secret during the term of employment.
      pass:
        - During the term of employment, <them> may report violations to a government agency.

  personal-data:
    title:
      en: Personal data is shared with no terms for it
      zh: 涉及个人信息，但没有相应的处理约定
    provision: data-protection
    protects: discloser
    severity: low
    about:
      mentions:
        - (personal (data|information)|personally identifiable)
        - (个人信息|个人数据)
    preferred:
      mentions:
        - (data protection|privacy (law*|act|legislation|rule*)|gdpr|hipaa|ccpa|ferpa|data processing)
        - (个人信息保护|数据安全法|处理目的|数据处理协议|去标识|匿名化|脱敏)
    reason:
      en: We stay answerable for personal data that we hand over, and secrecy alone does not meet that duty.
      zh: 我方对交出的个人信息仍负法定责任，仅约定保密并不足够。
    note:
      en: Personal data should be handled as the law requires.
      zh: 建议明确个人信息应依法处理。
    basis: cn-pipl 21
    wording:
      heading:
        en: Personal Data
        zh: 个人信息保护
      add:
        en: Personal data in <secrets> shall be processed only for the purpose for which it was disclosed, and in accordance with applicable data protection law.
        zh: <secrets>中含有个人信息的，应依照个人信息保护的法律法规，仅在约定目的范围内处理，目的实现后即予返还或删除。
    examples:
      fail:
        - The information includes personal data.
        - 保密信息包括用户的个人信息。
      pass:
        - Personal data shall be handled under data protection law.
        - 个人信息应依照《个人信息保护法》处理。

  one-way-costs:
    title:
      en: Only we pay the legal costs
      zh: 维权费用只由我方承担
    provision: dispute-resolution
    protects: recipient
    severity: medium
    about:
      says:
        - (pay|reimburse|bear|liable for) … (attorney*|legal (fees|costs|expenses)|costs of enforc*)
        - <them> ~ (recover|entitled to) … (attorney*|legal (fees|costs))
        - (承担|赔偿|支付)…(律师费|诉讼费)
        - (律师费|诉讼费)…由<us>~承担
      by: us
      unless:
        - (prevail*|its own|unsuccessful|successful|court ~ determin*)
        - (败诉|责任方|违约方|守约方)
      not with:
        - travel
    preferred: mutual
    reason:
      en: We would pay their lawyers, and recover nothing if their claim fails.
      zh: 我方须承担对方的维权费用，对方主张不成立时我方却得不到补偿。
    note:
      en: Costs should follow the outcome.
      zh: 相关费用应由败诉方承担。
    wording:
      add:
        en: Notwithstanding the foregoing, legal costs are payable only by the party that does not prevail, and only so far as they are reasonable.
        zh: 但律师费等维权费用以合理且实际发生的为限，并由败诉方承担。
    examples:
      fail:
        - <us> shall pay all of <them>'s attorneys' fees in any dispute.
        - <us>应承担<them>的律师费。
      pass:
        - The prevailing party may recover its attorneys' fees.
        - 律师费由败诉方承担。

  sole-discretion:
    title:
      en: They decide whether we are in breach
      zh: 是否违约由对方单方认定
    provision: dispute-resolution
    protects: recipient
    severity: medium
    about:
      mentions:
        - <them>'s (determination|decision|finding) … (final|conclusive)
        - (breach|loss|damages) … determined (solely |)by <them>
        - 解释权(归|属于|由)<them>
        - 以<them>(的|)(认定|判断|核定|解释|评估|调查)~为准
        - <them>有权单方~(认定|判定)
      unless:
        - (arbitrat*|court|independent)
        - (仲裁|法院)
    preferred: absent
    reason:
      en: They would be the judge of their own claim.
      zh: 对方既是当事人又是裁判者，我方没有异议的机会。
    note:
      en: A disagreement should be settled in the ordinary way.
      zh: 双方有分歧的，宜按争议解决方式处理。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may dispute that decision, which does not bind a court or tribunal.
        zh: <us>对此有异议的，可依法提请争议解决机构认定。
    examples:
      fail:
        - <them>'s determination that a breach has occurred is final.
        - 是否违约以<them>的认定为准。
      pass:
        - The court's decision is final.
        - 是否违约由法院认定。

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
      by: them
      unless:
        - (agree* in writing|written consent|mutual*|signed by|not materially)
        - (协商|书面同意|书面确认|经<us>)
        - (without materially|infring*|covered claim)
      not with:
        - (certificate* of insurance|insurance (polic*|certificate*|cover*)|additional insured*)
        - notice … of ~ (cancellation|non-renewal)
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
      pass:
        - <them> may amend this Agreement with <us>'s written consent.
        - <them>不得单方变更本合同。
        - <them> shall keep such cover as may be needed, and give <us> notice of any cancellation of or change to the policy.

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
      - 建设工程施工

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
      en: No law or forum for disputes
      zh: 没有约定争议解决方式
    provision: dispute-resolution
    protects: either side
    severity: medium
    preferred:
      mentions:
        - (法院|仲裁|诉讼|起诉)~(管辖|解决|裁决|提起|申请|起诉|诉讼|仲裁)
        - (提交|提起|提请|申请|诉至|向)…(法院|仲裁|诉讼)
        - (governed|construed|interpreted|governs|govern|subject to) … (laws|law)
        - (laws|law) … (governs|govern|apply to this|applies to this)
        - (governing law|choice of law|arbitrat*|venue|jurisdiction of|exclusive jurisdiction)
    reason:
      en: We might have to sue where they are, under rules that we do not know, while the leak spreads.
      zh: 未约定管辖的，我方通常须到对方住所地起诉。
    note:
      en: We propose to say which law applies and where disputes are decided.
      zh: 建议补充争议解决条款。
    basis: cn-civil-procedure-law 35
    covered by: essential-missing.disputes
    wording:
      heading:
        zh: 争议解决
      add:
        zh: 因<contract>发生的争议，由双方协商解决；协商不成的，任何一方可向原告住所地人民法院起诉。
    examples:
      fail:
        - 发生争议的，由双方协商解决。
        - <them> shall keep the information secret.
      pass:
        - 协商不成的，向人民法院起诉。
        - This Agreement is governed by the laws of Ontario.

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
