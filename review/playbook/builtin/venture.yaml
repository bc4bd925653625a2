# Positions for any party to a joint venture, partnership, shareholders' or LLC agreement, collaboration, alliance or
# memorandum of understanding. The gravest points come first.
name:
  en: Joint ventures and collaborations
  zh: 合资、合伙与合作
  pt: Joint ventures e parcerias
extends: general
switch off: [unlimited-liability, our-assignment, their-audit, our-ip-taken, broad-licence, non-compete]
rules:
  sole-control:
    title:
      en: They can decide alone
      zh: 对方可以单独作出决定
    provision: governance
    protects: partner
    severity: high
    about:
      mentions:
        - <them> ~ (has|have|retains|vested with) ~ (sole|exclusive|complete|absolute|full)(,|) … (authority|control|power|discretion) … (manage*|business|affairs|decisions)
        - (management|control) … vested (solely|exclusively) in <them>
        - <them> (alone|solely|exclusively) ~ (manage*|control*|decide*|determine*)
        - (all|every|any) ~ decision* … (made|taken|determined) (solely |exclusively |)by <them>
        - <us> ~ no (right to vote|vote|voting rights|say|voice|right to participate in ~ management)
        - manager (has|shall have|will have) (the |)(sole|exclusive|complete|absolute|full)(,|) … (authority|control|power|discretion)
        - (重大事项|经营管理|经营决策|一切事务|全部事务|合伙事务|所有事项)~由<them>(单独|单方|全权|自行|独立|最终|)(决定|决策)
        - 由<them>全权(负责|管理|经营)
        - <us>不(得|)(参与|干预|干涉|过问)~(经营|管理|决策)
        - <us>~(不享有|放弃|没有)~表决权
        - <us>~表决权~委托~<them>
        - <them> … (makes|make) all decisions
      unless:
        - (reserved matter*|major decision*|unanimous*|subject to (section|clause|article)|except as)
        - (一致同意|一致通过)
    preferred: absent
    reason:
      en: They could borrow, sell the business or change its direction with our money in it, and we could not stop them.
      zh: 对方可以自行举债、处置资产或改变经营方向，我方出资却无法制止。
    note:
      en: Day-to-day management can rest with one party, but fundamental decisions should need both.
      zh: 日常经营可由一方负责，重大事项宜由各方共同决定。
    wording:
      add:
        en: Notwithstanding the foregoing, <us>'s prior written consent is required to change the nature of the business, approve the annual budget, borrow or dispose of assets outside that budget, admit a new participant, or merge or dissolve.
        zh: 但变更经营范围、批准年度预算、预算外借款或处置资产、对外担保、引入新投资人以及合并、分立、解散，须经<us>书面同意。
    examples:
      fail:
        - <them> has sole and exclusive authority to manage the business.
        - <us> shall have no voting rights.
        - 公司重大事项由<them>单独决定。
        - <us>不参与公司的经营管理。
      pass:
        - The board shall manage the business.
        - 公司重大事项由股东会决定。

  reserved-matters:
    title:
      en: No veto over fundamental decisions
      zh: 重大事项没有否决权
    provision: governance
    protects: partner
    severity: high
    only if:
      - (share capital|ordinary shares|registered capital|membership interest*|partnership interest*|percentage interest*|capital account*|capital contribution*|capital of the (partnership|joint venture)|shareholders agreement|shareholders' agreement)
      - (注册资本|持股比例|股东会|合伙企业|合伙事务|合伙财产|合伙期|出资比例|出资额|投资比例)
    preferred:
      says:
        - (reserved matter*|unanimous*|unanimity|super-majority|major decision*)
        - (requir*|need*|subject to) ~ (consent|approval|vote|agreement) of (all|both|each|<both>|<us>)
        - (borrow*|merge*|budget|dissol*) … (consent|approval) of (all|both|each|<both>|<us>)
        - <us>'s ~ (consent|approval) is required
        - (vote|approval|consent) of … (two-thirds|three-quarters|three-fourths)
        - (一致通过|一致同意|一致决定|一致表决|一致决议|一票否决|否决权)
        - (全体|<both>)~(同意|协商一致|共同决定)~(方可|方能|才能)
        - (重大|下列)(事项|问题|事宜|事务)…(全体|<both>|<us>)~(同意|决定|通过)
      mentions:
        - without … (consent|approval) of (all|both|each|<both>|<us>) … (borrow*|merge*|budget|dissol*|issue)
        - (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) … (borrow*|merge*|dissol*) … without … (consent|approval)
    reason:
      en: Whoever holds the majority can issue shares, borrow, sell the business or rewrite the constitution over our objection.
      zh: 多数方可以不顾我方反对而增资、举债、处置主要资产或修改章程。
    note:
      en: We propose a short list of fundamental matters that need every party's approval.
      zh: 建议列明须经各方一致同意的重大事项。
    basis: cn-company-law 66
    wording:
      heading:
        en: Reserved Matters
        zh: 重大事项
      add:
        en: Notwithstanding any other provision of <contract>, the written approval of all parties is required for <venture> to amend its constitution, issue new interests, change its business, adopt its annual budget, borrow or dispose of assets outside that budget, deal with a party or its affiliate, merge or dissolve.
        zh: 无论<contract>其他条款如何约定，修改章程或<contract>、增资或减资、变更主营业务、对外担保、重大借款或资产处置、关联交易以及合并、分立、解散，均须经各方一致同意。
    examples:
      fail:
        - The share capital is divided equally. Decisions are taken by the board.
        - 公司注册资本由双方认缴。股东会按出资比例表决。
      pass:
        - The share capital is divided equally. A merger requires the approval of all shareholders.
        - 公司注册资本由双方认缴。修改章程须经全体股东一致同意。

  majority-decides-all:
    title:
      en: A bare majority decides everything
      zh: 所有事项均由简单多数决定
    provision: governance
    protects: partner
    severity: high
    about:
      mentions:
        - (all|every|any) ~ (decision*|matter*|resolution*|question*|action*) … (simple|bare|ordinary) majority
        - (all|every) ~ (decision*|matter*|resolution*) … by (a |the |)(vote of a |)majority
        - (所有|一切|全部|任何|各项)~(事项|决议|决定)…(过半数|二分之一以上|半数以上|简单多数)
        - (修改~章程|增资|解散|合并|对外担保)…(过半数|二分之一以上|半数以上|简单多数)
      unless:
        - (other than|except|save|subject to|unless|all other|any other|reserved matter*|unanimous*)
        - (除~外|其他事项|其余|其它|三分之二|一致)
    preferred: absent
    reason:
      en: Unless we hold the majority, we can be outvoted on matters that change what we invested in.
      zh: 我方若非多数方，在足以改变投资基础的事项上也会被否决。
    note:
      en: Fundamental decisions should need more than a simple majority.
      zh: 重大事项不宜仅由简单多数决定。
    basis: cn-company-law 66
    wording:
      add:
        en: Notwithstanding the foregoing, a decision to amend the constitution, issue new interests, change or sell the business, borrow outside the approved budget, merge or dissolve also requires <us>'s written consent.
        zh: 但修改章程、增资或减资、对外担保、处置重大资产以及合并、分立、解散，还须经<us>同意。
    examples:
      fail:
        - All decisions of the board shall be taken by simple majority.
        - 股东会的所有决议经代表过半数表决权的股东通过。
      pass:
        - Except for Reserved Matters, all decisions are taken by simple majority.
        - 其他事项经全体董事过半数通过。

  casting-vote:
    title:
      en: They have the last word when we disagree
      zh: 意见不一致时由对方说了算
    provision: governance
    protects: partner
    severity: high
    about:
      mentions:
        - (casting|deciding|tie-breaking) vote
        - <them> ~ (final say|final decision*|last word)
        - (not unanimous|no consensus|deadlock*|tie|tied|disagree*|(cannot|unable to|fail* to|do not|does not) (agree|reach)) … <them> (decides|shall decide|will decide|may decide|determines|shall determine)
        - (deadlock*|tied|tie|disagree*) … <them>'s ~ (decision|view|position|vote) ~ (prevail*|control*|final)
        - (票数相等|票数相同|僵局|不一致|分歧|达成一致|协商不成)…(以<them>~为准|由<them>~决定|董事长~(决定|裁定|多投))
        - <them>~(最终决定权|最终决策权)
        - (董事长|主席)~(决定性|多投一票|第二票|最终决定权)
      by: [them, unstated, both]
      unless:
        - (not have|not be entitled to|no|neither) ~ (casting|deciding|tie-breaking)
        - (may not|shall not) (be used|use|exercise)
        - (rotat*|alternate*|appointed by <us>|nominated by <us>)
        - 轮流
    preferred: absent
    reason:
      en: Equal representation means little if they win every tie, on cost and scope as much as on detail.
      zh: 只要出现分歧即由对方决定，我方的席位和表决权形同虚设。
    note:
      en: A tie-break should not be able to add to a party's burdens or reduce its rights.
      zh: 打破僵局的权利不应用于加重一方义务或减损其权利。
    wording:
      add:
        en: Notwithstanding the foregoing, that power may not be used to increase <us>'s costs or obligations, reduce its rights, change the budget or decide whether a party has performed <contract>.
        zh: 但涉及增加<us>义务、减损<us>权益、调整预算或关联交易的事项，仍须经<us>同意。
    examples:
      fail:
        - The chair has a casting vote.
        - If the committee is deadlocked, <them> shall decide.
        - 双方意见不一致时，以<them>意见为准。
      pass:
        - The chair shall not have a casting vote.
        - 双方意见不一致时，应继续协商。

  board-seat:
    title:
      en: They control who sits on the board
      zh: 董事人选由对方控制
    provision: governance
    protects: partner
    severity: high
    about:
      says:
        - <them> ~ (may|right to|entitled to|free to|can) ~ (remove|dismiss|replace|veto) ~ (<us>'s (nominee|director|representative|appointee|manager)*|any (director|manager)|(director|manager)* ~ by <us>)
        - <them> ~ (appoint|nominate|designate)* all ~ (directors|managers|members of the board)
        - all ~ (directors|managers) ~ (appointed|nominated|designated) by <them>
        - <them>~(有权|可以|可)~(撤换|罢免|更换|免除)<us>~(董事|代表|监事)
        - (全部董事|全体董事)~由<them>(委派|提名|指定)
        - 董事~(,|)(均|全部)由<them>(委派|提名|指定)
      unless:
        - (with|subject to|requires|needs) ~ (<us>'s|unanimous) ~ (consent|approval)
        - (with|subject to) ~ (consent|approval) of (<us>|all|<both>)
        - (须|应|需|,|<them>)经(<us>|全体|<both>)~(同意|批准)
        - (that it|which it|it has) (appointed|nominated|designated)
    preferred: absent
    reason:
      en: Without a director of our own choosing we neither hear nor influence what the board does.
      zh: 没有自主委派的董事，我方既无法了解也无法影响董事会决策。
    note:
      en: Each party should appoint and remove its own representative.
      zh: 各方宜自行委派和更换己方董事。
    wording:
      change:
        <them> [may] ~ (remove|dismiss|replace): may, with <us>'s prior written consent,
        (in|at) its (absolute |sole and absolute |sole |)discretion: ''
        without <us>'s (prior |)(written |)(consent|approval): ''
        without the (prior |)(written |)(consent|approval) of <us>: ''
        (unilaterally|freely): ''
        <them>[(有权|可以|可)(随时|单方面|单方|自行|自由|)]~(撤换|罢免|更换|免除): 经<us>书面同意，可以
        (且|而|并|)(无需|无须|不必)(另行|事先|再|)(经|征得|取得|)(<us>|其他股东|其他合伙人)(的|)(事先|)(书面|)同意: ''
    examples:
      fail:
        - <them> may remove any director.
        - <them>有权撤换<us>委派的董事。
      pass:
        - Each party may remove the director that it appointed.
        - 各方有权撤换己方委派的董事。

  quorum-without-us:
    title:
      en: Meetings can be held without us
      zh: 我方缺席也可以开会表决
    provision: [governance, notices]
    protects: partner
    severity: medium
    about:
      mentions:
        - (<them> (directors|managers|representatives)|(directors|managers|representatives) ~ by <them>|<them> alone|any (two|three) (directors|managers)) ~ quorum
        - quorum … (<them> (directors|managers|representatives)|(directors|managers|representatives) ~ by <them>|any (two|three) (directors|managers))
        - <them>~(董事|代表)~出席即可
        - <us>~(未出席|缺席|不出席)…不影响
      unless:
        - (<us> (director|manager|representative)*|by <us>|each of|one from each|<both>|adjourn*)
        - 再次
    preferred: absent
    reason:
      en: They can call a meeting and pass resolutions with nobody of ours in the room.
      zh: 对方可以在我方无人到场的情况下召开会议并作出决议。
    note:
      en: A quorum should include a representative of each party.
      zh: 会议宜有各方代表出席方可举行。
    wording:
      add:
        en: Notwithstanding the foregoing, a meeting is quorate only if a representative of <us> is present, or has failed to attend two consecutive meetings each called on seven days' written notice with an agenda.
        zh: 但会议应提前十日书面通知<us>；<us>代表经两次通知仍无正当理由不出席的，方可在其缺席时表决。
    examples:
      fail:
        - Any two directors form a quorum.
        - <us>委派的董事缺席的，不影响决议效力。
      pass:
        - The quorum is one director appointed by <us> and one appointed by <them>.
        - 董事会须有双方董事出席方可举行。

  their-officers:
    title:
      en: They hold both the management and the money
      zh: 经营和财务均由对方掌控
    provision: governance
    protects: partner
    severity: medium
    about:
      mentions:
        - <them> ~ (appoint|nominate|designate)* … (chief executive|ceo|general manager|managing director) … (chief financial|cfo|finance director|treasurer)
        - <them> ~ sole signator*
        - (bank account*|funds) ~ (controlled|operated) (solely |exclusively |)by <them>
        - (revenue*|receipts|funds) ~ (paid into|held in|deposited in) <them>'s own
        - 总经理~财务(负责人|总监)~由<them>(委派|提名|指定|推荐|任命)
        - (公章|印章|印鉴|网银|银行账户|财务章)…由<them>~(保管|控制|掌管|管理)
        - (收入|款项|资金|营业款)~(进入|汇入|存入|归集至)<them>~账户
      unless:
        - (jointly|countersign*|<us> ~ (appoint|nominate)*)
        - (共管|共同|分别|<us>(委派|提名|保管))
    preferred: absent
    reason:
      en: Money can leave the business without anyone of ours seeing or signing for it.
      zh: 资金和印章不受我方任何制约，款项被挪用时难以及时发现。
    note:
      en: We propose joint control of significant payments.
      zh: 建议对大额支出和用印实行共同审批。
    wording:
      add:
        en: Any payment or commitment outside the approved budget requires the written approval of a representative of <us>, who may view the bank records at any time.
        zh: 预算外的付款和用印须经<us>指定人员书面确认，<us>有权随时查询相关账户的收支明细。
    examples:
      fail:
        - <them> shall be the sole signatory on the accounts.
        - 公司公章及网银由<them>保管。
      pass:
        - Payments need two signatories.
        - 公司公章由双方共同保管。

  deadlock:
    title:
      en: No way out of a deadlock
      zh: 没有僵局解决机制
    provision: [governance, dispute-resolution]
    protects: partner
    severity: medium
    only if:
      - (share capital|ordinary shares|registered capital|membership interest*|partnership interest*|percentage interest*|capital account*|capital contribution*|capital of the (partnership|joint venture)|shareholders agreement|shareholders' agreement)
      - (注册资本|持股比例|股东会|合伙企业|合伙事务|合伙财产|合伙期|出资比例|出资额|投资比例)
    preferred:
      mentions:
        - (deadlock*|impasse|stalemate|casting vote|buy-sell|shotgun|russian roulette|tie vote)
        - (unable|fail*|cannot) ~ (agree|reach) … (escalat*|refer*|mediat*|chief executive*)
        - (僵局|僵持)
        - (无法|不能|未能)~(作出|形成|达成|通过)~(决议|决定)
    reason:
      en: If the parties cannot agree on a decision, the business stalls with our money in it, and only a court can end that.
      zh: 各方无法形成决议时，经营陷入停顿，我方只能通过诉讼解散退出。
    note:
      en: We propose an orderly procedure for a lasting disagreement.
      zh: 建议约定僵局的协商和退出程序。
    basis: cn-company-law 231
    wording:
      heading:
        en: Deadlock
        zh: 僵局处理
      add:
        en: If a decision needed to carry on the business is not reached at two consecutive meetings, any party may refer the deadlock to the parties' senior representatives. If it is unresolved after sixty days, and no party agrees to buy out the others at fair market value set by an independent valuer, any party may require an orderly winding up.
        zh: 就重大事项连续两次会议无法形成决议的，构成僵局，由各方负责人协商解决；六十日内协商不成的，任何一方可提议按独立评估机构评估的价格收购其他方的权益；仍不能达成一致的，各方应同意解散并依法清算。
    examples:
      fail:
        - The share capital is held equally.
        - 公司注册资本由双方各认缴一半。
      pass:
        - The share capital is held equally. A deadlock goes to mediation.
        - 公司注册资本由双方认缴。出现僵局的，提交调解。

  related-party-deals:
    title:
      en: They can deal with the venture on their own terms
      zh: 对方可以自定条件进行关联交易
    provision: [governance, price]
    protects: partner
    severity: high
    about:
      says:
        - (buy|purchase|obtain|procure|contract|engage|lease) … (<them>|affiliate*) … (prices|rates|terms|fees) (fixed|set|determined|chosen|specified) by <them>
        - (may|right to|entitled to|free to|can) … (contract*|transact*|deal*|engage|enter into) ~ (with |)(itself|its (own |)affiliates|<them>'s affiliates|affiliates of <them>)
        - <them>'s (directors|nominees) may vote … (contract*|claim*|interest*)
        - (向|从)<them>…(采购|购买|租赁|租用)…(价格|租金|费用)由<them>~(确定|决定|制定)
        - 关联交易…(无需|无须|不必|由<them>~决定)
      unless:
        - (on arm's length|at arm's length|no less favo*|disinterested)
        - (with|subject to|requires|needs) ~ (<us>'s|unanimous) ~ (consent|approval)
        - (with|subject to) ~ (consent|approval) of (<us>|all|<both>)
        - (须|应|需|,|<them>)经(<us>|全体|<both>)~(同意|批准)
        - (公允|回避表决)
    preferred: absent
    reason:
      en: They can move the profit to their own group through prices, leaving little to share.
      zh: 对方可以通过关联交易定价转移利润，使我方无利可分。
    note:
      en: Dealings with a party's own group should be on market terms and approved by the others.
      zh: 关联交易宜按公允价格进行，并经非关联方同意。
    basis: cn-company-law 21
    wording:
      add:
        en: Notwithstanding the foregoing, every dealing with <them> or its affiliates shall be on arm's length terms approved in writing by <us>, and <us> may direct any claim arising from it.
        zh: 但与<them>及其关联方的交易应按公允价格进行，并事先取得<us>书面同意。
    examples:
      fail:
        - The venture shall buy its materials from <them> at prices set by <them>.
        - 公司应向<them>采购原料，价格由<them>确定。
      pass:
        - The venture may contract with its affiliates on arm's length terms.
        - 关联交易应按公允价格进行。

  management-fee:
    title:
      en: They are paid a fee ahead of any profit
      zh: 对方先于利润分配收取管理费
    provision: [price, payment, governance]
    protects: partner
    severity: medium
    about:
      mentions:
        - (pays|pay) (to |)(<them>|the manager) ~ (management|administrative|administration|overhead|advisory|monitoring) (fee|charge)*
        - (<them>|manager) ~ (receive|charge|be paid|entitled to|deduct|take)* … (management|administrative|administration|overhead|advisory|monitoring) (fee|charge)*
        - <them> ~ (sets|set|fixes|fix|determines|determine) its own (compensation|remuneration|fee*|salary)
        - (<them>|manager) ~ receive* a fee of <percent>
        - <them> ~ (draw|receive)* ~ (salary|compensation) ~ (he|she|it) (determines|decides|sets)
        - 向<them>支付~(管理费|品牌使用费|顾问费)
        - <them>~(收取|提取|计提)~管理费
      unless:
        - (not exceed|capped|approved budget|no management fee|not be entitled|not receive)
        - (不超过|不收取|不得收取|上限)
    preferred: absent
    reason:
      en: The fee is theirs whether or not the business makes money, and it comes out of what would be shared.
      zh: 无论盈亏对方均可收费，可供分配的利润相应减少。
    note:
      en: Fees to a party should be limited to an agreed budget.
      zh: 向一方支付的费用宜纳入各方批准的预算。
    wording:
      add:
        en: The fees paid to <them> shall not exceed the amount in an annual budget approved in writing by <us>.
        zh: 上述费用以经<us>书面同意的年度预算为限。
    examples:
      fail:
        - <them> shall receive a management fee of 8% of gross revenue.
        - 公司每年按营业收入的5%向<them>支付管理费。
      pass:
        - <them> shall receive a management fee, which shall not exceed the approved budget.
        - <them>不收取管理费。

  capital-calls:
    title:
      en: We can be made to put in more money
      zh: 我方可能被要求追加出资
    provision: [contributions, payment]
    protects: partner
    severity: high
    not if:
      - (remaining|unfunded|uncalled) commitment*
    about:
      says:
        - (may|right to|entitled to|free to|can) … (call|require|demand|request) ~ (additional|further|more) (capital|contribution*|fund*)
        - (may|right to|entitled to|free to|can) ~ (make|issue) ~ capital call*
        - (shall|will|must|agrees to|undertakes to) ~ (contribute|provide|advance|make|fund) ~ (additional|further) (capital|contribution*|fund*|sums|amounts)
        - (shall|will|must|agrees to|undertakes to) ~ (contribute|fund) … ((whatever|any|such) (further |additional |)(amount*|sums|capital)|all (shortfalls|deficits)|any (shortfall|deficit))
        - (要求|通知|决定)~追加(出资|投资|投入|资金)
        - (应|须)~追加(出资|投资|投入|资金)
        - <us>(应|须)按<them>~追加
        - (资金缺口|资金不足)~由<us>~(补足|承担|解决)
        - <us> … restore ~ deficit
      unless:
        - (unanimous*|mutually agree*|agreed by|not exceed|up to a|maximum|no obligation|not be (required|obliged|obligated)|no <both>)
        - (with|subject to|requires|needs) ~ (<us>'s|unanimous) ~ (consent|approval)
        - (with|subject to) ~ (consent|approval) of (<us>|all|<both>)
        - (须|应|需|,|<them>)经(<us>|全体|<both>)~(同意|批准)
        - (一致同意|协商|不超过|为限|上限|没有义务|无义务)
        - (exceed*|in excess of|beyond) ~ commitment*
    preferred: absent
    reason:
      en: There is no ceiling on what we may have to pay, or on when.
      zh: 追加出资没有上限，时间也不由我方掌握。
    note:
      en: Funding beyond the agreed commitment should be voluntary.
      zh: 超出认缴金额的投入宜以各方同意为前提。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> need not contribute more than the amount committed in <contract> without agreeing to it in writing, and declining to do so is not a default.
        zh: 但超出<us>已认缴金额的部分，须经<us>书面同意；<us>不同意追加的，不构成违约。
    examples:
      fail:
        - The board may call for additional capital at any time.
        - <them>有权要求各方按比例追加出资。
      pass:
        - No party shall be required to make additional contributions.
        - <us> shall contribute any amount that is called, but none that exceeds its unpaid commitment.
        - 经各方一致同意，可以决定追加出资。

  funding-default:
    title:
      en: A missed payment costs us our stake
      zh: 未按期出资即丧失权益
    provision: [contributions, liquidated-damages]
    protects: partner
    severity: high
    about:
      mentions:
        - (fail*|does not|not paid|default*) … (contribut*|capital call|fund|pay its|its (share|proportion)) … (forfeit*|nominal value|par value|for no consideration|(twice|double|two times|three times)|penalty dilution|lose* (its|all))
        - (未|不)~(出资|缴纳|缴付|追加|增资)…(无偿转让|无偿收回|丧失全部|没收|不予退还|零元|一元|1元|<amount>~收购|视为~(退出|退伙|放弃~(股权|权益))|倍~稀释)
      by: [us, both, unstated]
    preferred: absent
    reason:
      en: One late payment could wipe out everything that we have already invested.
      zh: 一次迟延即可能使我方丧失已投入的全部权益。
    note:
      en: A shortfall should lead to proportionate dilution, after a chance to pay.
      zh: 未按期出资宜先给予宽限期，并仅就未缴部分调整权益。
    basis: cn-company-law 52
    wording:
      add:
        en: Notwithstanding the foregoing, this applies only if the sum is unpaid sixty days after written notice, and only to the part of the interest that has not been paid for.
        zh: 但应先书面催缴并给予不少于六十日的宽限期，且上述后果仅及于未实缴部分对应的权益。
      unless:
        - (default notice|notice of default)
    examples:
      fail:
        - If <us> fails to meet a capital call, it forfeits its interest.
        - <us>未按期追加出资的，其股权无偿转让给<them>。
      pass:
        - If a party fails to contribute, its interest is diluted pro rata.
        - 未按期出资的，应支付利息。

  dilution:
    title:
      en: We can be diluted at will
      zh: 我方权益可被任意稀释
    provision: [contributions, governance]
    protects: partner
    severity: high
    about:
      mentions:
        - (may|right to|entitled to|free to|can) … (issue|admit|create) ~ (new|additional|further) … (any (price|terms|person)|without ~ (consent|approval|offering)|discretion|such terms as)
        - (waives|not have any|no) … (pre-emption|pre-emptive)
        - 放弃~优先认(缴|购)
        - 不享有~优先认(缴|购)
        - <them>~(有权|可以|可)~(增资|引入~(投资|股东|合伙人))
      by: [us, them, unstated]
      unless:
        - (with|subject to|requires|needs) ~ (<us>'s|unanimous) ~ (consent|approval)
        - (with|subject to) ~ (consent|approval) of (<us>|all|<both>)
        - (须|应|需|,|<them>)经(<us>|全体|<both>)~(同意|批准)
        - (first offer*|first be offered|no <both> ~ issue)
        - 按~比例~优先
    preferred: absent
    reason:
      en: They can issue interests cheaply to themselves or a friend, and shrink our share and our vote.
      zh: 对方可以低价增资或引入他人，摊薄我方的持股和表决权。
    note:
      en: Each party should be able to keep its percentage on any new issue.
      zh: 新增出资时，各方宜有权按比例优先认缴。
    basis: cn-company-law 227
    wording:
      replace:
        en: New interests may be issued only at fair market value, and only after they have been offered to the parties in proportion to their holdings.
        zh: 增资或引入新投资人应按公允价格进行，<us>有权在同等条件下按出资比例优先认缴。
    examples:
      fail:
        - The board may issue new shares to any person.
        - <us>放弃对新增注册资本的优先认缴权。
      pass:
        - New shares shall first be offered to the shareholders pro rata.
        - 各方对新增注册资本享有优先认缴权。

  pre-emption:
    title:
      en: No right to keep our share on a new issue
      zh: 未约定增资时的优先认缴权
    provision: contributions
    protects: partner
    severity: medium
    only if:
      - (share capital|ordinary shares|membership interest*|operating agreement|shareholders agreement|shareholders' agreement)
      - (股份有限公司的股份|发起人协议|股东协议|增资协议)
    preferred:
      mentions:
        - (pre-empti*|anti-dilution|right to participate|right to subscribe)
        - (new|additional|further) (shares|units|securities|interests|members) … (offer*|pro rata|unanimous*|consent|approval|any price|any person|discretion|terms)
        - (unanimous*|reserved matter*|consent of|approval of) … (issu*|allot*|admi*)
        - (issu*|allot*) ~ (any|new) (shares|units|securities|interests)
        - (优先认缴|优先认购|反稀释)
        - (增资|增加注册资本|发行新股)…(一致|比例|同意)
    reason:
      en: New interests can go to others without being offered to us.
      zh: 新增股权可能不经我方即由他人认购；股份有限公司的股东没有法定的优先认购权。
    note:
      en: We propose the usual right to take part in new issues.
      zh: 建议约定各方按比例优先认缴新增出资。
    wording:
      heading:
        en: New Issues
        zh: 优先认缴权
      add:
        en: New interests in <venture> shall first be offered to the parties, on the same terms, in proportion to their holdings.
        zh: 公司增加注册资本时，各方有权在同等条件下按持股比例优先认缴。
    examples:
      fail:
        - The share capital is held equally.
        - 本股东协议约定双方各持一半股权。
      pass:
        - The share capital is held equally. New shares shall first be offered to the holders pro rata.
        - 本股东协议约定，各方对新增出资享有优先认缴权。
    basis: cn-company-law 227

  contribution-value:
    title:
      en: Their contribution is vague or valued by them
      zh: 对方的出资不明确或自行作价
    provision: [contributions, scope]
    protects: partner
    severity: high
    about:
      mentions:
        - <them> ~ contribut* … (of its (own |)choosing|it (finds|considers|deems|thinks|sees|chooses)|its (sole |)discretion|valued by <them>|it will (attribute|determine)|determined by <them>|deemed (to be worth|value))
        - <them> ~ (provide|devote|commit|use) ~ (whatever|such) ~ (resources|efforts|personnel|time|support) ~ it (finds|considers|deems|thinks|sees|chooses)
        - <them>以…(出资|入股|投入)…(<them>~(确定|认定|申报)|(无需|无须|不再|不作|不进行)~评估)
        - <them>以~(资源|渠道|人脉|管理经验|劳务|客户关系|商誉)~(出资|入股|作价)
      unless:
        - (independent (valu|apprais)*)
    preferred: absent
    reason:
      en: We put in real value while theirs may be worth little or never arrive, yet it fixes their share.
      zh: 我方投入真金白银，对方的出资却可能虚高或无法到位；设立公司时我方还可能就差额承担连带责任。
    note:
      en: Each contribution should be described, dated and independently valued.
      zh: 非货币出资宜明确内容和交付时间，并经独立评估。
    basis:
      - cn-company-law 48
      - cn-company-law 50
    wording:
      add:
        en: Notwithstanding the foregoing, <them>'s contribution, its timing and any value given to it shall be agreed in writing with <us> before <us> has to make its own.
        zh: 但<them>的非货币出资须依法可以估价和转让，其价值以各方共同委托的评估机构的评估结果为准，不足部分由<them>以货币补足。
    examples:
      fail:
        - <them> shall contribute such services as it considers appropriate.
        - <them>以渠道资源作价出资。
      pass:
        - <them> shall contribute $100,000 in cash.
        - <them>以货币出资。

  contribution-in-kind:
    title:
      en: Contributions in kind are not independently valued
      zh: 非货币出资未约定评估
    provision: contributions
    protects: partner
    severity: medium
    only if:
      - (share capital|ordinary shares|registered capital|membership interest*|limited liability company agreement|operating agreement|shareholders agreement|shareholders' agreement)
      - (注册资本|持股比例|股东会)
    about:
      mentions:
        - <them> ~ contribut* … (in kind|equipment|technology|know-how|land|patents)
        - (<them>|<both>)~以~(技术|专利|设备|厂房|土地|场地|实物|知识产权|工业产权)…(出资|入股|作价)
        - <them>:…(机械设备|厂房|土地使用权|工业产权|专有技术)
      unless:
        - (attribute|deemed)
        - (资源|渠道)
    preferred:
      mentions:
        - (valuer|apprais*|valuation|fair market value|agreed value)
        - (评估|估价|评定|评议)
    reason:
      en: An inflated value gives them a larger share than they paid for.
      zh: 作价虚高会使对方多占股权，我方还可能就差额承担连带责任。
    note:
      en: Contributions in kind should be independently valued.
      zh: 非货币出资应经评估作价。
    basis:
      - cn-company-law 48
      - cn-company-law 50
    wording:
      add:
        en: Each contribution in kind shall be valued by an independent valuer, and the contributor shall make up any shortfall in cash.
        zh: 非货币出资应经各方共同委托的评估机构评估作价，并办理权属转移手续；评估值低于认缴额的，由该出资方以货币补足。
    examples:
      fail:
        - The share capital is $1,000. <them> shall contribute its equipment.
        - 注册资本由双方认缴。<them>以专利技术出资。
      pass:
        - The share capital is $1,000. <them> shall contribute its equipment at a value set by an independent valuer.
        - 注册资本由双方认缴。<them>以专利技术出资，以评估值为准。

  contribution-default:
    title:
      en: Nothing happens if they do not contribute
      zh: 对方不按期出资没有后果
    provision: [contributions, liquidated-damages]
    protects: partner
    severity: medium
    only if:
      - (capital contribution*|registered capital|initial capital)
      - (注册资本|出资额|出资比例|投资比例)
    preferred:
      mentions:
        - (fail*|default*|does not|late) … (contribut*|capital|fund*|pay its)
        - non-contributing
        - (逾期|未按|不按|未能|迟延|未如期|未缴|未足额|未依)…(出资|缴付|缴纳|投资|缴足|提交|追加)
        - (出资|投资)…(逾期|迟延|不到位)
    reason:
      en: They keep their share and their vote without paying for them, while our money is already in.
      zh: 对方未出资仍可享有权益，我方却已实际投入。
    note:
      en: We propose the same consequence for any party that contributes late.
      zh: 建议对各方逾期出资约定同等的责任。
    basis: cn-company-law 50
    wording:
      heading:
        en: Late Contributions
        zh: 逾期出资
      add:
        en: A party that fails to make an agreed contribution within thirty days after written notice shall compensate the others for the resulting loss, and until it pays shall vote and share in distributions only in proportion to what it has contributed.
        zh: 任何一方未按期足额出资的，应予补足，并按未缴金额每日万分之三向已按期出资的一方支付违约金；补足前，按实缴比例行使表决权和分红权。
    examples:
      fail:
        - Each party shall make its capital contribution in cash.
        - 公司注册资本由双方以货币缴纳。
      pass:
        - A party that fails to make its capital contribution pays interest.
        - 注册资本由双方认缴。逾期出资的，应支付违约金。

  partner-guarantee:
    title:
      en: We must guarantee the venture's debts
      zh: 我方须为合作实体的债务担保
    provision: [security, cap-on-liability]
    protects: partner
    severity: high
    about:
      says:
        - (shall|will|must|agrees to|undertakes to) … (guarantee|guaranty) … (borrowing*|debt*|loan*|indebtedness|financing|facilit*|lender*|lease)
        - (shall|will|must|agrees to|undertakes to) ~ (give|provide|sign|execute|deliver) ~ (personal |parent |)guarant*
        - (为|对|就)~(借款|贷款|融资|债务)~(提供|承担)~(担保|保证)
        - <us> ~ (stand behind|stand surety|act as guarantor)
        - (融资|贷款|借款)…<us>~(应|须)~提供~(担保|保证)
      by: [us, both]
      unless:
        - (several and not joint|severally and not jointly|in proportion|pro rata|not be (required|obliged|obligated)|no <both>)
        - 按~比例
    preferred: absent
    reason:
      en: A guarantee undoes our limited liability, and a lender can pursue us for the whole debt.
      zh: 提供担保使我方的有限责任落空，债权人可以要求我方清偿全部债务。
    note:
      en: Any guarantee should be agreed case by case and shared in proportion.
      zh: 担保宜逐笔商定，并由各方按比例分担。
    wording:
      add:
        en: Notwithstanding the foregoing, each guarantee requires <us>'s written consent to its amount and terms, and the parties shall bear any liability under it in proportion to their interests.
        zh: 但每笔担保的金额和条件须经<us>书面同意，担保责任由各方按出资比例分担。
    examples:
      fail:
        - <us> shall personally guarantee all loans to the venture.
        - <us>应为公司的银行贷款提供连带责任保证。
      pass:
        - The parties shall guarantee the loan in proportion to their shares.
        - 各方按出资比例为公司贷款提供担保。

  joint-liability:
    title:
      en: We answer without limit for shared debts
      zh: 我方对共同债务承担无限或连带责任
    provision: [cap-on-liability, indemnity]
    protects: partner
    severity: high
    about:
      says:
        - (jointly and severally|joint and several|personally) (liable|liability|responsible)
        - unlimited (personal |)liability
        - (liable|responsible) ~ jointly and severally
        - (承担|负)~(无限|连带)~责任
      by: [us, both, unstated]
      with:
        - (debts|obligations|liabilities|losses|third part*|customer*|client*)
        - (债务|亏损|对外|第三)
      unless:
        - (right of contribution|reimburse*|recover ~ excess)
        - 追偿
    preferred: absent
    reason:
      en: A creditor can take the whole debt from us, including one that they ran up.
      zh: 债权人可以要求我方清偿全部债务，包括对方造成的债务。
    note:
      en: Between the parties, liabilities should follow their shares and their fault.
      zh: 各方内部宜按比例和过错分担，并明确追偿权。
    basis: cn-civil-code 973
    wording:
      add:
        en: As between the parties, each shall bear those liabilities in proportion to its share, except that a party shall bear alone any caused by its own breach or unauthorised act, and shall reimburse another that pays more than its share.
        zh: 各方内部按约定比例分担；因一方违约或越权造成的债务由该方自行承担，清偿超过应担份额的一方有权向其他方追偿。
    examples:
      fail:
        - The partners are jointly and severally liable for the debts of the firm.
        - 各方对合伙债务承担无限连带责任。
      pass:
        - No party is personally liable for the debts of the company.
        - 各方以认缴的出资额为限对公司债务承担责任。

  losses-on-us:
    title:
      en: We carry the losses or guarantee their return
      zh: 亏损由我方承担或我方须保底
    provision: [revenue-profit-sharing, cap-on-liability, payment]
    protects: partner
    severity: high
    about:
      says:
        - <us> ~ (bear|absorb|fund|cover|make good)* (all|any|the whole of|<percent> of) ~ (losses|deficit*|overrun*|shortfall*)
        - (losses|deficit*|overrun*) … ((borne|absorbed|funded|paid) (solely |entirely |)by|allocated (solely |entirely |first |)to) <us>
        - (losses|overrun*) (is|are) <us>'s
        - <us> ~ guarantee* ~ <them> ~ (return|profit|income)
        - <them> ~ (guaranteed|fixed|minimum) (annual |)(return|profit)
        - (亏损|超支|经营风险)~(,|)由<us>~(承担|弥补|补足|负担)
        - (无论|不论)~盈亏…<them>
        - (保底|固定)(收益|回报|利润|分红)
      unless:
        - (result* from|arising (from|out)|due to|incurred by <them>|disputes|claim*|<them> ~ (bear|absorb)*)
        - (in proportion|pro rata|caused by|to the extent|<us>'s (breach|negligence))
        - (按~比例|<us>~(过错|原因|违约))
    preferred: absent
    reason:
      en: They share the gains while the downside is ours alone.
      zh: 对方分享收益却不担风险，亏损全部落在我方。
    note:
      en: Risk should be shared in the same way as reward.
      zh: 合作各方宜共享收益、共担风险。
    basis: cn-civil-code 972
    wording:
      change:
        (losses|deficit*|overrun*) … (borne|absorbed|funded|paid) [(solely |entirely |)by <us>]: by the parties in the proportions in which they share the returns
        (亏损|超支|经营风险)~(,|)由[<us>(单独|独自|全部|自行|全额|一方|)](以现金|)(承担|弥补|补足|负担): 各方按收益分配比例
    examples:
      fail:
        - All losses shall be borne solely by <us>.
        - 项目亏损由<us>独自承担。
      pass:
        - Losses are borne by the parties equally.
        - 亏损由双方按出资比例承担。

  authority-to-bind:
    title:
      en: They can commit us without asking
      zh: 对方可以不经同意使我方负债
    provision: [governance, cap-on-liability]
    protects: partner
    severity: high
    about:
      says:
        - (may|right to|entitled to|free to|can) ~ (bind|borrow|incur|pledge|mortgage|sign contracts|enter into contracts) … (partnership|firm|venture|<us>|on behalf|in (the|its) name)
        - (has|have) (full |the |)(authority|power) to (bind|borrow)
        - (有权|可以|可)~以(合伙|<us>|<both>|联合体|联营体)~名义~(借款|举债|担保|签订|签约|签署)
        - (有权|可以|可)(单独|自行|独立)~(对外借款|对外担保|举债|对外签)
      by: [them, both]
      unless:
        - (ordinary course|not exceed|up to|no <both>|neither|without the)
        - (with|subject to|requires|needs) ~ (<us>'s|unanimous) ~ (consent|approval)
        - (with|subject to) ~ (consent|approval) of (<us>|all|<both>)
        - (须|应|需|,|<them>)经(<us>|全体|<both>)~(同意|批准)
        - (不超过|以内|授权范围)
    preferred: absent
    reason:
      en: We would be liable for loans and contracts that we never saw.
      zh: 我方可能要为毫不知情的借款和合同负责。
    note:
      en: Commitments outside ordinary business should need joint approval.
      zh: 日常经营以外的对外承诺宜经各方同意。
    basis: cn-civil-code 970
    wording:
      add:
        en: Notwithstanding the foregoing, any borrowing, guarantee or commitment outside the ordinary course of business requires <us>'s prior written consent, and a party that acts without it shall bear the resulting liability alone.
        zh: 但借款、担保及日常经营以外的交易须经<us>事先书面同意；擅自实施的，由行为方自行承担责任。
    examples:
      fail:
        - Each party may bind the partnership in any matter.
        - <them>有权以合伙企业名义对外借款。
      pass:
        - Neither party may bind the partnership.
        - 任何一方不得以合伙企业名义借款。

  discretionary-distributions:
    title:
      en: They decide whether we are ever paid
      zh: 是否分配利润由对方决定
    provision: [revenue-profit-sharing, payment, governance]
    protects: partner
    severity: high
    about:
      mentions:
        - (distribution*|dividend*|profits|distribute) … (if and when|when and if|as and when|at such times|only when|only if) ~ (<them>|manager|managing)
        - (distribution*|dividend*|distribute) … (sole|absolute|<them>'s|manager's) discretion
        - (<them>|manager) ~ (decide|determine)* … (whether|when|timing) … (distribut*|dividend*)
        - no ~ (right|entitle*) to ~ (distribution*|dividend*)
        - (分红|利润分配|分配利润|是否分配|收益分配)…由<them>~(决定|确定)
        - <them>~(决定|确定)~(分红|利润分配|是否分配)
      unless:
        - (liquidat*|in kind|winding up)
    preferred: absent
    reason:
      en: Profit can be kept in the business for ever, while we may still be taxed on it.
      zh: 对方可以长期不分配利润，我方的投资无法取得回报。
    note:
      en: We propose a regular distribution of cash that the business does not need.
      zh: 建议约定定期分配利润的机制。
    basis: cn-company-law 210
    wording:
      add:
        en: Notwithstanding the foregoing, at least half of each year's distributable profit, after reasonable reserves, shall be distributed within four months after the year ends unless <us> agrees otherwise.
        zh: 但除<us>另行书面同意外，每年应在会计年度结束后四个月内分配不少于当年可分配利润的百分之五十。
    examples:
      fail:
        - Distributions are made in <them>'s sole discretion.
        - 是否分红及分红金额由<them>决定。
      pass:
        - Distributions are made quarterly in proportion to shares.
        - 利润每年按出资比例分配。

  their-preference:
    title:
      en: They are paid out ahead of us
      zh: 对方优先于我方取得分配
    provision: [revenue-profit-sharing, payment]
    protects: partner
    severity: high
    about:
      mentions:
        - (distribut*|dividend*|proceeds|profits) … first(,|) (<percent> |)to <them>
        - <them> ~ receive* … (until it has|before any ~ (distribut*|paid|payment)|in priority to|ahead of <us>)
        - <them> ~ (preferred return|liquidation preference|priority return)
        - (distribut*|dividend*|proceeds|profits) … to <them> until
        - <them>~优先(分配|分红|收回|受偿|取得|获得|清算)
        - (利润|收益|剩余财产)~(优先|先)(向|分配给|支付给|用于返还)<them>
        - <them>收回~(投资|出资)前…<us>不
    preferred: absent
    reason:
      en: We may see nothing for years, or at all if the business is sold or wound up for a modest sum.
      zh: 在对方足额受偿前我方分不到任何收益，清算时可能一无所得。
    note:
      en: We propose that returns follow the parties' shares.
      zh: 建议各方按出资比例同顺位分配。
    examples:
      fail:
        - Profits go first to <them> until its capital is repaid.
        - <them>有权优先收回全部投资。
      pass:
        - Profits are shared in proportion to capital.
        - 利润按出资比例分配。

  profit-sharing:
    title:
      en: It is not said how profit is shared
      zh: 未约定利润如何分配
    provision: [revenue-profit-sharing, payment]
    protects: partner
    severity: medium
    only if:
      - (share capital|ordinary shares|registered capital|membership interest*|partnership interest*|percentage interest*|capital account*|capital contribution*|capital of the (partnership|joint venture)|shareholders agreement|shareholders' agreement)
      - (注册资本|持股比例|股东会|合伙企业|合伙事务|合伙财产|合伙期|出资比例|出资额|投资比例)
    preferred:
      mentions:
        - (dividend*|distributions|distributable)
        - (profit*|income|surplus|cash) … (shar*|distribut*|allocat*|divid*)
        - (share|distribut*|allocat*|divid*) ~ profit*
        - (分红|分成|红利)
        - (利润|盈余|收益|盈亏|纯利|盈利)…(分配|分享|分担|分得|比例)
        - (分配|分享)~(利润|盈余|收益)
    reason:
      en: Without a policy, whoever controls the business decides if and when we get a return.
      zh: 没有分配规则，我方何时取得回报取决于控制方。
    note:
      en: We propose a simple distribution policy.
      zh: 建议明确利润分配的比例和时间。
    basis:
      - cn-civil-code 972
      - cn-company-law 210
    wording:
      heading:
        en: Distributions
        zh: 利润分配
      add:
        en: Distributable profit, after reasonable reserves, shall be distributed to the parties in proportion to their interests within four months after each financial year ends.
        zh: 每一会计年度结束后四个月内，弥补亏损并依法提取公积金后的可分配利润，按各方实缴出资比例分配。
    examples:
      fail:
        - The share capital is held equally.
        - 注册资本由双方各认缴一半。
      pass:
        - The share capital is held equally. Profits are shared equally.
        - 注册资本由双方认缴。利润按出资比例分配。

  information-denied:
    title:
      en: We are kept from the books
      zh: 我方查阅账目的权利受到排除
    provision: [audit-rights, governance]
    protects: partner
    severity: high
    about:
      mentions:
        - no (other |further |)right* … (information|inspect*|examine|audit*|books|accounts)
        - (waives|(shall not|will not|may not|must not|cannot|agrees not to|undertakes not to)|not be entitled to) … (inspect*|examine|audit|access) … (books|records|accounts)
        - (books|records|accounts) … only (with <them>'s|if <them>|at <them>'s)
        - (不得|无权|放弃)~(查阅|查账|审计|知情权)
        - (查阅|查账|审计)~(须|需|应)经<them>~同意
        - (books|records|accounts) … <us> may ~ only with <them>'s
      by: [us, unstated, them]
      unless:
        - <them> (has|shall have|waives|shall not|may not)
        - <them>(不得|无权|放弃)
    preferred: absent
    reason:
      en: We could not check the profit, the fees or their dealings with the business.
      zh: 我方无法核实利润、费用和关联交易是否真实。
    note:
      en: Every party needs regular accounts and access to the books.
      zh: 各方均应能定期取得报表并查阅账目。
    basis: cn-company-law 57
    wording:
      replace:
        en: <us> shall receive quarterly management accounts and may, on reasonable notice, inspect and copy the books and records, itself or through its advisers.
        zh: <us>有权按季度取得财务报表，并可经合理通知自行或委托中介机构查阅、复制会计账簿和会计凭证。
    examples:
      fail:
        - <us> has no right to inspect the books.
        - <us>无权查阅公司账簿。
      pass:
        - <us> may inspect the books.
        - <us>有权查阅公司账簿。

  information-rights:
    title:
      en: No right to see the books
      zh: 未约定查账和取得报表的权利
    provision: [audit-rights, governance]
    protects: partner
    severity: medium
    only if:
      - (share capital|ordinary shares|registered capital|membership interest*|partnership interest*|percentage interest*|capital account*|capital contribution*|capital of the (partnership|joint venture)|shareholders agreement|shareholders' agreement)
      - (注册资本|持股比例|股东会|合伙企业|合伙事务|合伙财产|合伙期|出资比例|出资额|投资比例)
      - (revenue shar*|profit shar*|share of (the |)(net |gross |)(revenue*|profit*)|<percent> of (the |all |)(net |gross |)(revenue*|profit*))
      - (分成|利润分配|收益分配)
    preferred:
      mentions:
        - (inspect*|examin*|audit|access) … (books|records|accounts)
        - (books|records|accounts) … (inspect*|examin*|audit|access*|open to|available to)
        - (查阅|查账|查帐|查询|查核|查看|知情权|核查|稽核)
        - (<party>|自行|自费)~(聘请|委托)~(审计|会计师)
        - (检查|审查|监督)~(账|帐|财务)
    reason:
      en: Our return depends on figures that we have no right to check.
      zh: 我方的收益取决于无权核实的数字。
    note:
      en: We propose regular accounts and access to the records for every party.
      zh: 建议约定各方均可定期取得报表并查阅账目。
    basis: cn-company-law 57
    wording:
      heading:
        en: Information
        zh: 知情权
      add:
        en: Each party shall receive quarterly accounts of <venture> and may, on reasonable notice and at its own cost, inspect and audit the related books and records.
        zh: 各方有权按季度取得与合作有关的财务报表，并可经合理通知，自费查阅或委托会计师事务所审计相关账簿和凭证。
    examples:
      fail:
        - The share capital is held equally.
        - 双方按销售收入五五分成。
      pass:
        - The share capital is held equally. Each party may inspect the books.
        - 双方五五分成，均有权查阅账簿。

  stake-locked:
    title:
      en: We cannot sell our stake
      zh: 我方权益无法转让
    provision: anti-assignment
    protects: partner
    severity: high
    about:
      mentions:
        - (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) … (sell|transfer|assign|dispose) … (shares|units|interests|interest|equity|stake|shareholding|share)
        - (不得|无权)~(转让|出售|处分|处置)~(股权|股份|份额|出资)
        - (转让|出售)~(股权|股份|份额|出资)…(须|应|需)经<them>~同意
      by: us
      unless:
        - (unreasonably|first refusal|first offer*|permitted transfer*|except (in accordance|as permitted|as provided))
        - (有优先购买|有权优先购买|视为同意)
    preferred: mutual
    reason:
      en: They can keep us in for ever, or name the price at which we leave.
      zh: 对方可以无限期阻止我方退出，或借此压低转让价格。
    note:
      en: A right of first refusal would protect you without locking us in.
      zh: 建议以优先购买权代替单方的转让限制。
    basis: cn-company-law 84
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may transfer its interest to an affiliate, or to a third party after offering it to <them> on the same terms for thirty days.
        zh: 但<us>向其关联方转让，或书面通知<them>后<them>三十日内未按同等条件购买的，不受此限。
    examples:
      fail:
        - <us> may not transfer its shares without <them>'s consent.
        - 未经<them>同意，<us>不得转让其股权。
      pass:
        - Neither party may transfer its shares without consent.
        - 任何一方不得擅自转让股权。

  stake-sold-freely:
    title:
      en: They can sell out to anyone
      zh: 对方可以任意转让其权益
    provision: [anti-assignment, rofr-rofo-rofn]
    protects: partner
    severity: high
    about:
      says:
        - <them> ~ (may|right to|entitled to|free to|can) … (sell|transfer|assign|dispose) … (shares|units|interests|interest|equity|stake|shareholding|share) … (anyone|any (person|third party|buyer)|without|freely|at any time|at will)
        - <them> may freely (sell|transfer|assign) ~ (shares|units|interests|interest|equity|stake|shareholding|share)
        - <them>~(有权|可以|可)(自由|随时|自行|任意)~转让~(股权|股份|份额|出资)
        - <them>~转让~(股权|股份|份额|出资)…(无需|无须|不受)
        - <us>~放弃~优先购买权
      unless:
        - (assign this agreement|subject to|compel|require <us>|drag*)
        - (with|subject to|requires|needs) ~ (<us>'s|unanimous) ~ (consent|approval)
        - (with|subject to) ~ (consent|approval) of (<us>|all|<both>)
        - (须|应|需|,|<them>)经(<us>|全体|<both>)~(同意|批准)
    preferred: absent
    reason:
      en: We could be left with a stranger or a competitor as our partner, and no chance to leave on the same terms.
      zh: 我方可能被迫与陌生人甚至竞争对手合作，且不能以同等条件退出。
    note:
      en: We ask for a right of first refusal and a right to join in a sale.
      zh: 建议约定优先购买权和共同出售权。
    basis: cn-company-law 84
    wording:
      replace:
        en: <them> may transfer its interest to a third party only after offering it to <us> on the same terms for thirty days, and only if the buyer also offers to buy <us>'s interest on those terms.
        zh: <them>向第三方转让其权益的，应提前三十日书面通知<us>，<us>有权按同等条件优先购买或共同出售。
    examples:
      fail:
        - <them> may transfer its shares to anyone.
        - <them>可以自由转让其股权。
      pass:
        - <them> may not transfer its shares to anyone without consent.
        - <them>转让股权须经<us>同意。

  first-refusal-on-transfer:
    title:
      en: Nothing controls who may buy in
      zh: 未约定权益转让的限制和优先购买权
    provision: [rofr-rofo-rofn, anti-assignment]
    protects: partner
    severity: medium
    only if:
      - (share capital|ordinary shares|registered capital|membership interest*|partnership interest*|percentage interest*|capital account*|capital contribution*|capital of the (partnership|joint venture)|shareholders agreement|shareholders' agreement)
      - (注册资本|持股比例|股东会|合伙企业|合伙事务|合伙财产|合伙期|出资比例|出资额|投资比例)
    preferred:
      mentions:
        - (first refusal|first offer*|transfer notice|offer notice)
        - (sell|transfer*|assign*|dispose) … (shares|units|interests|interest|equity|stake|shareholding|share) … (consent|approval|offer*|anyone|any person|freely)
        - (优先购买|优先受让|优先权|先买权)
        - 转让…(同意|批准)
        - (同意|批准)…转让
    reason:
      en: They can sell to anyone without offering their stake to us first.
      zh: 对方可以将权益转让给任何人，我方没有约定的优先购买程序。
    note:
      en: We propose a mutual right of first refusal.
      zh: 建议约定各方均享有优先购买权。
    basis:
      - cn-company-law 84
      - cn-civil-code 974
    wording:
      heading:
        en: Transfers
        zh: 权益转让
      add:
        en: A party may transfer its interest in <venture> to a third party only after offering it to the other parties on the same terms for thirty days, and only if the transferee agrees to be bound by <contract>.
        zh: 一方向第三方转让其出资的，应提前三十日书面通知其他方，其他方在同等条件下有优先购买权；受让人应书面同意受<contract>约束。
    examples:
      fail:
        - The share capital is held equally.
        - 注册资本由双方各认缴一半。
      pass:
        - The share capital is held equally. Each party has a right of first refusal.
        - 注册资本由双方认缴。转让出资时他方有优先购买权。

  tag-along:
    title:
      en: No right to join in their sale
      zh: 没有共同出售权
    provision: [anti-assignment, rofr-rofo-rofn]
    protects: partner
    severity: low
    only if:
      - (share capital|ordinary shares|membership interest*|shareholders agreement|shareholders' agreement|drag-along)
      - (持股比例|股东协议|控股股东|领售|拖售)
    preferred:
      mentions:
        - (tag-along|tag along|co-sale)
        - (offer*|participate|join) … (same (price|terms))
        - without … (offer for|offering)
        - (共同出售|随售|跟售|一并出售|共售)
    reason:
      en: They can sell control at a premium and leave us behind with the buyer.
      zh: 对方可以溢价出售控制权，我方却只能留下。
    note:
      en: We propose a mutual right to join in a sale.
      zh: 建议约定各方均享有共同出售权。
    wording:
      heading:
        en: Tag-Along
        zh: 共同出售权
      add:
        en: A party may sell a controlling interest in <venture> only if the buyer offers to buy the other parties' interests at the same price and on the same terms.
        zh: 一方向第三方转让股权的，未行使优先购买权的其他方有权按同等条件、按持股比例共同出售。
    examples:
      fail:
        - The share capital is held by the parties.
        - 双方持股比例为六比四。
      pass:
        - The share capital is held by the parties. Each has tag-along rights.
        - 双方持股比例为六比四，均享有共同出售权。

  drag-along:
    title:
      en: We can be forced to sell on their terms
      zh: 我方可能被强制随同出售
    provision: [anti-assignment, price]
    protects: partner
    severity: high
    about:
      says:
        - (may|right to|entitled to|free to|can) … (compel|require|force|oblige) (<us>|the other*|all other*|the minority|the remaining) ~ to (sell|transfer)
        - <us> (shall|will|must|agrees to|undertakes to) ~ sell … (buyer|purchaser|third party)
        - (要求|强制)<us>~(一并|一同|共同|同时|随同)~(出售|转让)
        - <us>(应|须|必须)…(一并|一同|随同|跟随)(出售|转让)
      by: [them, unstated, us]
      with:
        - (buyer|purchaser|third party|drag*|as well|sale)
        - (第三方|收购方|买方|受让|出售)
      unless:
        - (not less than|at least|minimum price|fair (market |)value)
        - (不低于|评估)
    preferred: absent
    reason:
      en: They choose the time, the buyer and the price, and the buyer may be their own affiliate.
      zh: 出售的时机、买方和价格均由对方决定，买方甚至可以是其关联方。
    note:
      en: A forced sale should be to an outsider, on equal terms and at a fair price.
      zh: 强制出售宜限于向无关联第三方、按同等条件和公允价格进行。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> need sell only to an unaffiliated buyer, for cash, on terms no worse than <them>'s and at not less than fair market value, and need warrant only its title and capacity.
        zh: 但买方须为无关联的第三方，<us>的出售条件不得劣于<them>，且价格不低于独立评估机构评估的公允价值。
      change:
        at the price and (with|on) the (warranties|terms) that <them> (specifies|determines|sets): ''
        at (any|the) price (that |)<them> (specifies|determines|sets|accepts): ''
        (无条件|按<them>确定的价格): ''
    examples:
      fail:
        - <them> may require <us> to sell its shares to the buyer.
        - <them>出售股权时，有权要求<us>一并出售。
      pass:
        - <them> may require <us> to sell to the buyer at not less than fair value.
        - <them>有权要求<us>一并出售，价格不低于评估值。

  cheap-call-option:
    title:
      en: We can be bought out below value
      zh: 我方权益可能被低价收购
    provision: [termination, price, liquidated-damages, anti-assignment]
    protects: partner
    severity: high
    about:
      mentions:
        - (buy|purchase|acquire|redeem|repurchase|sell|transfer)* … (shares|units|interests|interest|equity|stake|shareholding|share) … ((at|for|to|of) (half |)(their |its |the |)(net |)(book|nominal|par) value|at cost|lower of|lesser of|<percent> of ~ value|discount|price (set|fixed|determined) by <them>|for no consideration)
        - (receive*|paid|entitled to) only … (capital account|book value|capital contribution*)
        - (收购|回购|购买|受让|转让)~(股权|股份|份额|出资)…(原始出资|原价|账面|净资产的<percent>|出资额的<percent>|孰低|<them>确定|无偿|一元|1元)
        - (按|以)~(原始出资|原价|账面|净资产的<percent>|出资额的<percent>|<them>确定|一元|1元)…(收购|回购|购买|受让)
        - 无偿(收回|受让|取得)~(股权|股份|份额|出资)
        - (receive*|paid) only ~ (balance of|amount of) ~ capital
        - (interest|share*) ~ (pass*|transfer*|revert*) … without (payment|compensation)
        - 以<amount>(的|)(价格|对价)(收购|回购|受让)<us>
      unless:
        - (higher of|greater of|subscribe*|par value (of |)<amount>|<amount> par value|per share)
        - (孰高|较高)
    preferred: absent
    reason:
      en: They can take the value that we helped to build for a fraction of its worth.
      zh: 对方可以远低于实际价值的价格取得我方权益。
    note:
      en: A compulsory sale should be at fair value, set independently.
      zh: 强制转让宜按独立评估的公允价值作价。
    wording:
      change:
        ? (buy|purchase|acquire|redeem|repurchase|sell|transfer)* … (for|at) [(half |<percent> of |)(of |)(their |its |the |)(net |)(book|nominal|par) value( as (calculated|determined) by <them>('s (finance director|accountants|auditors)|)|)]
        : fair market value as determined by an independent valuer
        (按|以)[(原始出资额|原价|账面净值|账面价值|账面净资产|净资产|出资额|<them>确定的价格)(的<percent>|)(的价格|)]~(收购|回购|购买|受让): 独立评估机构评估的公允价值
        以[<amount>(的|)(价格|对价)](收购|回购|受让): 独立评估机构评估的公允价值
    examples:
      fail:
        - <them> may purchase <us>'s shares at book value.
        - <them>有权按原始出资额收购<us>的股权。
      pass:
        - <them> may purchase <us>'s shares at fair market value.
        - <them>有权按评估价收购<us>的股权。

  buy-back-duty:
    title:
      en: We can be made to buy them out
      zh: 我方负有回购或业绩补偿义务
    provision: [price, termination, security]
    protects: partner
    severity: high
    about:
      says:
        - <them> ~ (may|right to|entitled to|free to|can) … require <us> to (buy|purchase|repurchase|redeem|acquire) … (shares|units|interests|interest|equity|stake|shareholding|share)
        - 要求<us>…(回购|收购)~(股权|股份|份额|出资)
        - <us>(应|须)~(回购|现金补偿|业绩补偿)
      unless:
        - (fair (market |)value|<us>'s (material |)breach)
        - (评估|为限)
    preferred: absent
    reason:
      en: We could owe their whole investment, with a return on it, just when the business is doing badly.
      zh: 经营不善时，我方须以自有财产返还对方的全部投资并支付收益。
    note:
      en: Any buy-back should be limited to the value of our own stake.
      zh: 回购或补偿责任宜以我方所持权益的价值为限。
    wording:
      add:
        en: Notwithstanding the foregoing, <us>'s liability under this clause is limited to the realisable value of its own interest in <venture>.
        zh: 但<us>的上述责任以其所持股权的变现价值为限，不及于<us>的其他财产。
    examples:
      fail:
        - <them> may require <us> to buy its shares at cost plus interest.
        - 未完成业绩目标的，<them>有权要求<us>回购其股权。
      pass:
        - <them> may require <us> to buy its shares at fair value.
        - <them>有权要求<us>按评估价回购其股权。

  expulsion:
    title:
      en: We can be expelled without good cause
      zh: 我方可能被无故除名
    provision: [termination, governance]
    protects: partner
    severity: high
    about:
      says:
        - (may|right to|entitled to|free to|can) … (expel|remove|exclude) (<us>|<both>)(,|.|;| from| as| at| for| by| on| if| without| with)
        - (<us>|<both>) may be (expelled|removed)
        - (may|right to|entitled to|free to|can) ~ require <us> to (withdraw|retire|resign)
        - (有权|可以|可)~(将<us>除名|(要求|责令|强制)<us>(退伙|退出)|取消<us>~资格)
      by: [them, unstated, us, both]
      unless:
        - (material breach|for cause|fraud*|convicted|bankrupt*|insolven*|gross*)
        - (故意|重大过失|严重|未履行出资)
    preferred: absent
    reason:
      en: They can put us out once our money and know-how are in.
      zh: 对方可以在我方投入资金和资源后将我方排除出局。
    note:
      en: Expulsion should need serious cause, and payment of fair value.
      zh: 除名宜限于严重违约，并按公允价值结算。
    wording:
      change:
        with or without cause: ''
        (for any reason|without cause|at any time): ''
        (有权|可以|可)[随时]: ''
      add:
        en: Notwithstanding the foregoing, this applies only to a material breach that is not cured within thirty days after written notice, and the outgoing party shall be paid the fair market value of its interest.
        zh: 但仅限于<us>严重违约且经书面催告三十日内仍未改正的情形，并应按公允价值结算<us>的权益。
    examples:
      fail:
        - <them> may expel <us> at any time.
        - <them>有权随时将<us>除名。
      pass:
        - <them> may expel <us> for fraud.
        - <us>因故意造成重大损失的，<them>有权将<us>除名。

  their-dissolution:
    title:
      en: They can end the venture when it suits them
      zh: 对方可以单方结束合作
    provision: [termination, governance]
    protects: partner
    severity: high
    about:
      says:
        - <them> ~ (may|right to|entitled to|free to|can) … (wound up|wind up|dissolve|liquidate|discontinue the (program*|project|collaboration)|abandon the (program*|project))
        - <them>~(有权|可以|可)~(决定|要求|单方|随时)~(解散|清算|终止合作|终止项目)
        - (dissolve*|wound up) ~ (if|whenever|when) (<them>|the manager) ~ (elects|decides|chooses)
      unless:
        - ((if|upon|on|after) <us> ~ (breach*|default*)|<us>'s ~ (breach|default)|insolven*|bankrupt*|deadlock|either|<us> may)
        - (with|subject to|requires|needs) ~ (<us>'s|unanimous) ~ (consent|approval)
        - (with|subject to) ~ (consent|approval) of (<us>|all|<both>)
        - (须|应|需|,|<them>)经(<us>|全体|<both>)~(同意|批准)
        - (违约|违反|僵局|破产)
    preferred: absent
    reason:
      en: They can stop once they have what they came for, and leave us with our costs.
      zh: 对方达到目的后即可结束合作，我方的投入无从收回。
    note:
      en: Ending the venture early should be a joint decision.
      zh: 提前结束合作宜由各方共同决定。
    wording:
      change:
        <them> [may]: may, with <us>'s prior written consent,
        (in|at) its (absolute |sole and absolute |sole |)discretion: ''
        without <us>'s (prior |)(written |)(consent|approval): ''
        without the (prior |)(written |)(consent|approval) of <us>: ''
        (unilaterally|freely): ''
        <them>[(有权|可以|可)(随时|单方面|单方|自行|自由|)]~(解散|清算|终止): 经<us>书面同意，可以
        (且|而|并|)(无需|无须|不必)(另行|事先|再|)(经|征得|取得|)(<us>|其他股东|其他合伙人)(的|)(事先|)(书面|)同意: ''
    examples:
      fail:
        - <them> may dissolve the venture on notice.
        - <them>有权单方决定解散公司。
      pass:
        - <them> may dissolve the venture if <us> is in material breach.
        - <us>严重违约的，<them>有权要求解散公司。

  assets-on-exit:
    title:
      en: They keep the assets when it ends
      zh: 合作结束后资产归对方
    provision: [post-termination-services, termination, ip-ownership-assignment]
    protects: partner
    severity: high
    about:
      says:
        - (wound up|winding up|dissol*|terminat*|expir*|liquidat*) … (assets|intellectual property|customers|customer (accounts|relationships|data)|goodwill) … (transferred to|vest in|belong to|pass to|property of|retained by) <them>
        - (终止|解散|期满|清算|解除|结束)…(资产|财产|设备|客户|知识产权|装修|账号)…(归|移交给|转让给)<them>
      unless:
        - (fair (market |)value|contributed by <them>|<them>'s (own|background)|provided by <them>)
        - (评估|<them>(投入|提供)的|按~比例)
    preferred: absent
    reason:
      en: What we paid for or helped to build goes to them for little or nothing.
      zh: 我方出资或共同形成的资产，在合作结束时被对方无偿或低价取得。
    note:
      en: Assets should be shared, or paid for at fair value.
      zh: 合作形成的资产宜按比例分配或按公允价值补偿。
    basis: cn-civil-code 978
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may first take back what it contributed, and <them> shall pay <us> for its share of the rest at fair market value.
        zh: 但<us>有权取回其投入的财产；其余部分，<them>应按公允价值就<us>应占份额给予补偿。
      change:
        <them> [for (<amount>|no consideration)]: ''
        (无偿): ''
    examples:
      fail:
        - On dissolution all assets shall vest in <them>.
        - 合作期满后，全部资产无偿归<them>所有。
      pass:
        - On dissolution the assets are shared pro rata.
        - 合作期满后，剩余资产按出资比例分配。

  no-exit:
    title:
      en: We have no way to leave
      zh: 我方没有退出途径
    provision: [termination, anti-assignment]
    protects: partner
    severity: medium
    only if:
      - (share capital|ordinary shares|registered capital|membership interest*|partnership interest*|percentage interest*|capital account*|capital contribution*|capital of the (partnership|joint venture)|shareholders agreement|shareholders' agreement)
      - (注册资本|持股比例|股东会|合伙企业|合伙事务|合伙财产|合伙期|出资比例|出资额|投资比例)
    preferred:
      says:
        - put option
        - (<us>|<both>) ~ (may|right to|entitled to|free to|can) … (withdraw|retire|terminate|require ~ to (buy|purchase)|require ~ winding up|dissolve)
        - (non-defaulting|innocent|other) (shareholder|member|partner)* ~ (may|right to|entitled to|free to|can)
        - (退伙|退股|退出机制)
        - (<us>|<both>|他方)…(有权|可以|可)…(退出|终止|解除|要求~(回购|收购|解散))
    reason:
      en: Even if they break the agreement, our capital stays locked in.
      zh: 即使对方严重违约，我方的出资也无法退出。
    note:
      en: We propose an exit at fair value for either party on the other's serious default.
      zh: 建议约定一方严重违约时守约方的退出机制。
    basis: cn-company-law 89
    wording:
      heading:
        en: Exit
        zh: 退出
      add:
        en: If a party becomes insolvent, or does not cure a material breach within sixty days after written notice, any other party may require it to buy that other party's interest at fair market value set by an independent valuer.
        zh: 一方严重违约且经书面催告六十日内仍未改正的，守约方有权退出，并要求违约方按独立评估机构评估的公允价值收购其全部权益。
    examples:
      fail:
        - The share capital is held equally.
        - 注册资本由双方各认缴一半。
      pass:
        - The share capital is held equally. Either party may withdraw on a year's notice.
        - 注册资本由双方认缴。一方违约的，守约方有权解除本合同。

  winding-up:
    title:
      en: Nothing says how the assets are divided at the end
      zh: 未约定终止后的清算和财产分配
    provision: [termination, post-termination-services]
    protects: partner
    severity: medium
    only if:
      - (share capital|ordinary shares|registered capital|membership interest*|partnership interest*|percentage interest*|capital account*|capital contribution*|capital of the (partnership|joint venture)|shareholders agreement|shareholders' agreement)
      - (注册资本|持股比例|股东会|合伙企业|合伙事务|合伙财产|合伙期|出资比例|出资额|投资比例)
    preferred:
      mentions:
        - (wind* up|wound up|winding-up|liquidat*|dissol*)
        - (清算|清理|剩余财产|清盘)
    reason:
      en: We would have to argue over debts and assets just when relations are at their worst.
      zh: 合作结束时，债务承担和财产分配容易发生争议。
    note:
      en: We propose the usual order of payment on a winding up.
      zh: 建议明确清算程序和剩余财产的分配。
    basis: cn-civil-code 978
    wording:
      heading:
        en: Winding Up
        zh: 清算
      add:
        en: On a winding up of <venture>, its assets shall be applied first to its debts and then shared among the parties in proportion to their interests.
        zh: 合作终止时，各方应共同清算；财产在支付清算费用、清偿债务后有剩余的，按各方实缴出资比例分配。
    examples:
      fail:
        - The share capital is held equally.
        - 双方出资比例各半。
      pass:
        - The share capital is held equally. On liquidation the surplus is shared.
        - 双方出资比例各半，期满后共同清算。

  partner-non-compete:
    title:
      en: We are barred from competing
      zh: 我方受到竞业限制
    provision: [non-compete, exclusivity]
    protects: partner
    severity: high
    about:
      mentions:
        - (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) … (compete|competing|competitive|competitor*|in competition)
        - (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) … (engage*|carry on|concerned in|interested in|conduct|operate|develop|own|invest in|work in) … ((similar|same) (business*|product*|service*|project*|field|program*|venture*)|any ~ business|research in|in the field|anywhere)
        - (neither|no) (<us>|<both>) … (shall|will|may) … (compete|competing|except through)
        - (不得|不能|禁止)…(竞争|同类|类似|相同|相似|相近)~(业务|产品|项目|经营|行业|企业|服务)
        - 不得…(相竞争|竞争关系|竞争对手)
      by: [us, both]
      unless:
        - (advertis*|statement*|waiver)
        - (reverse engineer*|solicit*|confidential information|existing business*|nothing in)
        - (反向工程|泄露|现有业务|既有业务)
    preferred: absent
    reason:
      en: The ban may catch business that we already do, and can outlast our part in the venture.
      zh: 限制可能涵盖我方现有业务，并在退出后继续束缚我方。
    note:
      en: The restriction should be confined to the venture's own business, and should spare existing activities.
      zh: 竞业限制宜限于合作业务本身，并排除既有业务。
    wording:
      add:
        en: Notwithstanding the foregoing, this restriction applies only to activities that compete directly with <venture> where it operates, and not to any business that <us> already carries on.
        zh: 但上述限制仅适用于在合作业务实际经营地域内与之直接竞争的业务，<us>在<contract>签订前已经营的业务不受此限。
    examples:
      fail:
        - <us> shall not engage in any similar business.
        - 各方不得从事与公司相竞争的业务。
      pass:
        - <them> shall not compete with the venture.
        - <them>不得从事同类业务。

  restraint-after-exit:
    title:
      en: The restraint lasts long after we leave
      zh: 退出后的限制期过长
    provision: [non-compete, exclusivity]
    protects: partner
    severity: high
    about:
      mentions:
        - <period> (following|thereafter|afterwards|after|from the date) … (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) … (compet*|engage*|concerned|conduct|carry on|business)
        - <period> (after|following|thereafter) … neither <us>
        - (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) … (compet*|engage*|concerned|conduct|carry on) … <period> (following|thereafter|afterwards|after)
        - 后(的|)<period>(内|)…不得…(竞争|同类|类似|相同|从事)
        - 不得…(竞争|同类|类似)…后<period>
      by: [us, both, unstated]
      unless:
        - (solicit*|confidential information)
    preferred:
      months: at most 12
    fallbacks:
      - months: at most 24
    reason:
      en: We would be shut out of our own market for years with nothing coming in from the venture.
      zh: 我方退出后已无合作收益，却仍长期不能从事本行业。
    note:
      en: A shorter period is enough to protect the business.
      zh: 较短的限制期已足以保护合作业务。
    examples:
      fail:
        - For five years after it leaves, <us> shall not compete with the venture.
        - 退出后五年内，<us>不得从事同类业务。
      fallback:
        - <us> shall not compete for two years after it leaves.
      pass:
        - <us> shall not compete for six months after it leaves.
        - 退出后六个月内，<us>不得从事同类业务。

  they-may-compete:
    title:
      en: They are free to compete with the venture
      zh: 对方可以与合作业务竞争
    provision: [non-compete, exclusivity]
    protects: partner
    severity: medium
    about:
      says:
        - <them> ~ (may|right to|entitled to|free to|can) … (compete|competing|competitive|similar (program*|business*|project*|venture*))
        - <them> may engage in … competing
        - <them> … (no obligation|no duty|need not) … (offer|present) ~ opportunit*
        - <them>~(有权|可以|可)…(同类|类似|竞争|相同)~(业务|项目|合作|产品)
        - <them>~不受~(竞业|上述|此|前款)~限
      by: [them, unstated]
      unless:
        - (<us> and <them>|<them> and <us>|each party|either party|<both> ~ may|terminate)
    preferred: absent
    reason:
      en: They can take the best customers and opportunities for themselves, using what they learn from us.
      zh: 对方可以利用合作中获得的信息，把客户和商业机会留给自己。
    note:
      en: The parties should be equally free, and should not use the venture's information to compete.
      zh: 各方的竞业义务宜对等，且不应利用合作信息竞争。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall not use <us>'s confidential information or any opportunity of <venture> in doing so, and any restriction on <us>'s activities applies only so far as <them> observes the same restriction.
        zh: 但<them>不得为此利用合作中获得的保密信息或商业机会；<us>所受的竞业限制，以<them>遵守同等限制为前提。
    examples:
      fail:
        - <them> may compete with the venture.
        - <them>有权自行经营同类业务。
      pass:
        - <them> may not compete with the venture.
        - <them>不得经营同类业务。

  duties-waived:
    title:
      en: They owe us no duty of loyalty or care
      zh: 对方管理事务却不负忠实勤勉义务
    provision: [cap-on-liability, governance]
    protects: partner
    severity: high
    about:
      mentions:
        - (waive*|disclaim*|eliminat*|owes no|owe no|has no|have no|not owe) … (fiduciary|duty of (loyalty|care)|duties of (loyalty|care))
        - fiduciary (duty|duties) … (waived|eliminated|disclaimed|excluded)
        - (<them>|manager) … (not liable|not be liable|no liability) … (even|including) … (gross*|wilful|willful|bad faith)
        - (不负|不承担|免除|豁免)~(忠实|勤勉|信义)
        - <them>~(经营决策|经营管理|管理行为|执行合伙事务)…(不承担|不负)~责任
      unless:
        - (independent contractor*|nothing in|except ~ (fraud|gross*))
        - 除~(故意|重大过失)
    preferred: absent
    reason:
      en: Those who run the business could favour themselves at its expense, and we would have no claim.
      zh: 管理方即使损公肥私或严重失职，我方也难以追责。
    note:
      en: Those in control should remain answerable for bad faith and self-dealing.
      zh: 管理方应对恶意、自我交易和重大过失负责。
    wording:
      add:
        en: Notwithstanding the foregoing, nothing in <contract> excuses fraud, bad faith, gross negligence, wilful misconduct or self-dealing.
        zh: 但因故意、重大过失或谋取私利造成损失的，<them>仍应承担赔偿责任。
    examples:
      fail:
        - <us> waives all fiduciary duties of <them>.
        - <them>对其经营决策造成的损失不承担任何责任。
      pass:
        - <them> owes fiduciary duties to the venture.
        - <them>应忠实、勤勉地执行事务。

  covering-their-conduct:
    title:
      en: We pay for their own conduct
      zh: 我方须为对方自身的行为买单
    provision: [indemnity, cap-on-liability]
    protects: partner
    severity: high
    about:
      mentions:
        - indemnify (<them>|the manager) … (whatever|regardless of|even (if|for|where)) … (conduct|negligen*|fault)
        - <us> ~ (cover|bear|reimburse|make good) ~ (losses|liabilities) … including … <them>'s own
        - <them>~(经营|执行|管理)~(造成|产生|引起)的~(损失|债务|责任)~由<us>~承担
    preferred: absent
    reason:
      en: We would fund claims that come from decisions in which we had no part.
      zh: 我方未参与决策，却要承担对方行为造成的损失。
    note:
      en: Each party should answer for its own conduct.
      zh: 各方宜对自身行为负责。
    wording:
      change:
        "[including] (those|any|losses) (from|caused by|arising from) <them>'s own": other than
        (whatever|regardless of) (<them>'s|the manager's) (conduct|negligence|fault): except for the indemnified party's own negligence, bad faith or breach
        由[<us>]~承担: <them>
    examples:
      fail:
        - <us> shall indemnify <them> regardless of <them>'s negligence.
        - <them>经营中产生的债务由<us>承担。
      pass:
        - <us> shall indemnify <them> for <us>'s own breach.
        - <them>经营中产生的债务由<them>承担。

  amended-without-us:
    title:
      en: The agreement can be changed without us
      zh: 协议可不经我方同意而修改
    provision: [amendment, governance]
    protects: partner
    severity: high
    about:
      says:
        - (agreement|articles) may be (amended|modified|varied|changed) … (by <them>|by the manager|majority)
        - (manager|<them>) may ~ amend ~ agreement … without ~ (consent|approval)
        - (本协议|本合同|章程)~(修改|变更)…(过半数|多数|由<them>决定)
      unless:
        - (unanimous*|by ~ and <us>|adversely|disproportionate*|all (the |)(members|partners|shareholders))
        - 一致
    preferred: absent
    reason:
      en: Every protection that we negotiate could be removed afterwards.
      zh: 我方谈判取得的各项保护都可能在事后被取消。
    note:
      en: A change that harms a party should need its consent.
      zh: 对一方不利的修改宜经该方同意。
    wording:
      add:
        en: Notwithstanding the foregoing, no amendment that increases <us>'s obligations or reduces its rights takes effect without its written consent.
        zh: 但增加<us>义务或减损<us>权利的修改，须经<us>书面同意。
    examples:
      fail:
        - This Agreement may be amended by a majority of the members.
        - 本协议的修改经过半数合伙人同意即可。
      pass:
        - This Agreement may be amended only by all the members.
        - 本协议的修改须经全体一致同意。
        - <them> may amend this Agreement with <us>'s consent.

  background-ip-given:
    title:
      en: We give up our existing technology
      zh: 我方既有的知识产权被转让
    provision: [ip-ownership-assignment, license-grant, contributions]
    protects: partner
    severity: high
    about:
      says:
        - <us> ~ (assign|transfer|convey|contribute)* … (intellectual property|patent*|technology|know-how|inventions|software|ipr|ip) … (outright|no (further |additional |)(payment|consideration)|free of charge|future)
        - <us> ~ (assign|transfer|convey)* … (outright|no (further |additional |)(payment|consideration)|existing|background|pre-existing|all of its|all its) … (intellectual property|patent*|technology|know-how|inventions|software|ipr|ip)
        - (pre-existing|background) … (vest* in|belong* to|assigned to|property of) <them>
        - <us>…(知识产权|专利|技术|著作权|商标|软件|配方)…无偿(转让|转移|过户|归)
        - <us>~(现有|原有|既有|已有|背景)~(知识产权|专利|技术|著作权|商标|软件|配方)…(转让给|归<them>|归公司|归合资)
        - <us> (hereby |)(conveys|assigns|transfers|contributes) to ~ its (name|trademarks|trade marks|brand*|recipes|patents|technology|intellectual property)
      unless:
        - (licen* back|and ~ revert|retains a)
        - (回授|返还|保留~使用)
    preferred: absent
    reason:
      en: If the venture fails or we leave, we cannot use our own technology.
      zh: 合作失败或我方退出后，我方将无法使用自己的技术。
    note:
      en: We need to keep the use of what we bring, and to recover it at the end.
      zh: 我方需要保留既有技术的使用权，并在合作结束时取回。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> retains a perpetual, royalty-free right to use that intellectual property, which shall revert to <us> when <contract> ends.
        zh: 但<us>保留永久免费使用上述知识产权的权利；合作终止时，上述知识产权应转回<us>。
    examples:
      fail:
        - <us> shall assign all of its existing patents to the venture.
        - <us>应将其专利无偿转让给公司。
      pass:
        - <us> retains its existing patents.
        - <us>原有的专利仍归<us>所有。

  background-ip-licensed:
    title:
      en: They get a sweeping licence to what is ours
      zh: 对方取得我方知识产权的宽泛许可
    provision: [ip-ownership-assignment, license-grant]
    protects: partner
    severity: high
    about:
      says:
        - <us> (hereby |)grants … (perpetual|irrevocable|any purpose)
        - <us> (hereby |)grants … exclusive … (existing|background)
        - <them> may … (use|exploit|share|sell|commerciali*) … (any purpose|as it (wishes|sees fit)|without restriction|own (purposes|products|business))
        - <us>~(授予|许可|授权)…(永久|不可撤销|任何目的)
        - <them>~(有权|可以|可)~(永久|无偿|免费|任意)~使用<us>
      unless:
        - (feedback|solely|only|attorney|proxy|non-exclusive … internal|<them> (hereby |)grants)
        - 仅
    preferred: absent
    reason:
      en: They could use our technology outside the collaboration, and go on after it ends, without paying.
      zh: 对方可以在合作之外、合作结束之后继续无偿使用我方技术。
    note:
      en: The licence should match the purpose and the length of the collaboration.
      zh: 许可范围和期限宜与合作目的一致。
    wording:
      change:
        grants … [exclusive],: ''
        (perpetual|irrevocable): ''
        (for any purpose|as it wishes|as it sees fit|without restriction): ''
        (永久|不可撤销)(的|地|性|): ''
      add:
        en: Notwithstanding the foregoing, those rights may be exercised only to carry out <contract>, and only while it is in force.
        zh: 但上述权利仅限于在合作期限内为履行<contract>之目的行使。
    examples:
      fail:
        - <us> grants <them> a perpetual, worldwide licence to its technology.
        - <us>授予<them>永久使用其专利的权利。
      pass:
        - <us> grants <them> a licence solely to perform the project.
        - <us>许可<them>仅在合作期内使用其专利。

  results-to-them:
    title:
      en: They own everything that the collaboration produces
      zh: 合作成果全部归对方
    provision: ip-ownership-assignment
    protects: partner
    severity: high
    about:
      says:
        - (results|inventions|improvements|developments|intellectual property|foreground|work product|data) … (belong*|vest*|owned|property) (solely |exclusively |)(to|in|by|of) <them>
        - <them> ~ (owns|own) all ~ (results|inventions|improvements|intellectual property|foreground|data)
        - (成果|知识产权|专利申请权|改进|客户资源|数据)…(归|属于)<them>
      with:
        - (arising|result*|develop*|creat*|generat*|conceiv*|made|collaborat*|foreground)
        - (合作|研发|开发|产生|形成|改进|期间)
      unless:
        - (provided by <them>|solely by <them>|by <them> (alone|solely)|by <us> ~ (belong|owned|vest)*|(belong*|vest*|owned|property) (solely |exclusively |)(to|in|by|of) <us>|<us> ~ (owns|own)|<them>'s (marks|trademarks|background|pre-existing))
        - (<them>(单独|独立|独自|原有|提供)|归<us>)
    preferred: absent
    reason:
      en: We would have no right to what our own people invent, even where it improves our own technology.
      zh: 我方人员完成的成果，包括对我方自有技术的改进，我方均无权使用。
    note:
      en: Each party should own what it creates, and share what is created together.
      zh: 建议各自完成的成果归各自所有，共同完成的成果共有。
    basis: cn-civil-code 860
    wording:
      add:
        en: Notwithstanding the foregoing, <us> owns any improvement to its own technology and anything that it creates alone, and may use all other results free of charge for its own research and business.
        zh: 但<us>独立完成的成果及对<us>原有技术的改进归<us>所有；其余成果，<us>有权免费使用。
      change:
        <us> [retains no right to use them, even for internal research]: may use them for internal research
    examples:
      fail:
        - All results of the project belong to <them>.
        - 合作产生的全部知识产权归<them>所有。
      pass:
        - Results created jointly belong to both parties.
        - 合作产生的知识产权归双方共有。

  collaboration-ip:
    title:
      en: It is not said who owns existing and new intellectual property
      zh: 未约定既有和新增知识产权的归属
    provision: ip-ownership-assignment
    protects: partner
    severity: medium
    only if:
      - (joint* develop*|co-develop*|research (program*|plan|project)|development (program*|plan|work)|know-how)
      - (合作开发|共同开发|联合开发|合作研发|共同研发|联合研发|技术合作|合作研究)
    preferred:
      mentions:
        - (intellectual property|inventions|results|patent*|technology|know-how|improvements|ip) … (own*|belong*|vest*|property of|retain*|assign*|transfer*)
        - (owns|retain*|title to|ownership|own|assign*|transfer*) … (intellectual property|inventions|results|patent*|technology|know-how|ip)
        - (知识产权|成果|专利|著作权)…(归|属于|共有|享有|转让)
    reason:
      en: We may find that we share, or have lost, rights in what we brought or developed.
      zh: 归属不明时，我方带入或研发的技术可能被认定为共有，对方可以自行实施。
    note:
      en: We propose that each party keeps what it brings and owns what it creates.
      zh: 建议明确背景知识产权和合作成果的归属。
    basis:
      - cn-civil-code 860
      - cn-civil-code 861
    wording:
      heading:
        en: Intellectual Property
        zh: 知识产权
      add:
        en: Each party retains the intellectual property that it owned before <contract> or creates alone. The parties jointly own what they create together; each may use it, but may not assign it or license it to a third party without the other's written consent.
        zh: 各方原有的及独立完成的知识产权归各自所有；共同完成的成果由各方共有，各方均可自行使用，转让或许可第三方使用须经其他方书面同意。
    examples:
      fail:
        - The parties shall carry out the research plan.
        - 双方共同研发新型电池。
      pass:
        - The parties shall carry out the research plan. Each party owns its own inventions.
        - 双方共同研发新型电池，成果归双方共有。

  joint-ip-use:
    title:
      en: Joint ownership has no rules of use
      zh: 共有知识产权未约定行使规则
    provision: [joint-ip-ownership, ip-ownership-assignment]
    protects: partner
    severity: medium
    about:
      mentions:
        - (intellectual property|inventions|results|patent*|technology|ip) … (jointly own*|owned jointly|joint property|co-own*)
        - (jointly own|own jointly) … (intellectual property|inventions|results|patent*)
        - (知识产权|成果|专利|著作权)…(共有|共同所有|共同享有|共同拥有)
    preferred:
      mentions:
        - (joint*|co-own*) … (licen*|exploit*|duty to account|accounting|assign)
        - (exploit*|licen*) … joint*
        - (共有|共同所有|共同享有|共同拥有)…(许可|转让)
        - (许可|转让)…(共有|<both>~同意)
        - <both>~同意…(许可|转让)
    reason:
      en: A co-owner may be free to license our competitors, or able to block our own use, depending on the country.
      zh: 没有约定时，共有人可以单独以普通许可方式许可他人实施，包括我方的竞争对手。
    note:
      en: Joint owners should agree how the rights may be used and licensed.
      zh: 建议明确共有成果的使用、许可和转让规则。
    basis: cn-patent-law 14
    wording:
      add:
        en: Each joint owner may use those rights in its own business, but may not assign them or license them to a third party without the other's written consent.
        zh: 各共有人可以自行实施共有成果；转让或许可第三方使用的，须经其他共有人书面同意，所得收益由共有人协商分配。
    examples:
      fail:
        - All inventions shall be jointly owned.
        - 合作成果由双方共有。
      pass:
        - All inventions shall be jointly owned, and neither may license them alone.
        - 合作成果由双方共有，许可他人使用须经双方同意。

  publication:
    title:
      en: They may publish or disclose without our review
      zh: 对方可不经审阅发表或披露
    provision: [confidentiality, ip-ownership-assignment]
    protects: partner
    severity: medium
    about:
      says:
        - <them> … may ~ (publish|disclose) … without ~ (review|consent|approval|notice|restriction)
        - <them> … may ~ include <us>'s confidential information
        - <them> … may (freely |)use … (remember*|memor*|residual*)
        - <them>~(有权|可以|可)~(发表|公开|披露)…(无需|无须|不必)
        - <them>~(有权|可以|可)自行~(发表|公开)
      unless:
        - (required by|court|regulat*)
    preferred: absent
    reason:
      en: A disclosure can give away our secrets and destroy the chance of a patent.
      zh: 一经公开，我方的技术秘密即告丧失，也无法再申请专利。
    note:
      en: Each party should be able to protect its information before anything is made public.
      zh: 公开前宜给予对方审阅和申请专利的机会。
    wording:
      change:
        without (prior |any |)(review|consent|approval|notice|restriction)( or attribution|): ''
        (且|而|并|)(无需|无须|不必)(另行|事先|再|)(经|征得|取得|)(<us>|其他股东|其他合伙人)(的|)(事先|)(书面|)同意: ''
      add:
        en: Notwithstanding the foregoing, <them> shall give <us> thirty days to review any proposed disclosure, and shall not disclose or otherwise use <us>'s confidential information outside <contract> without its written consent.
        zh: 但<them>应提前三十日将拟公开的内容交<us>审阅，并按<us>要求删除其保密信息。
    examples:
      fail:
        - <them> may publish the results without review.
        - <them>有权自行发表研究成果。
      pass:
        - <them> may publish the results after <us> has reviewed them.
        - <them>发表成果前应经<us>审阅。

  outcome-guaranteed:
    title:
      en: We guarantee a result that we cannot control
      zh: 我方对无法控制的结果作出保证
    provision: [warranty, scope, minimum-commitment]
    protects: partner
    severity: high
    about:
      says:
        - <us> (guarantees|warrants|shall ensure|will ensure|shall guarantee) … (program*|project|research|venture|collaboration|alliance|business|sales|revenue*) (will|shall) (yield|achieve|produce|generate|succeed|reach|result in)
        - <us> guarantees ~ (minimum|at least)
        - <us>(保证|承诺|确保)…(净利润|营业收入|销售额|业绩|研发成功|营业额)~(不低于|达到|不少于)
        - (研发|开发)失败~(由<us>|<us>应)
    preferred: absent
    reason:
      en: An honest failure would be a breach, and we would pay for their disappointment.
      zh: 即使已尽力，未达目标也构成违约，我方须赔偿对方损失。
    note:
      en: We can commit to the effort, but not to the outcome.
      zh: 我方可以承诺尽力推进，但难以保证结果。
    wording:
      change:
        <us> [(guarantees|warrants|shall ensure|will ensure|shall guarantee)] that: does not guarantee, but shall use reasonable efforts to ensure,
        <us>[(保证|承诺|确保)]: 应尽合理努力争取
    examples:
      fail:
        - <us> guarantees that the project will achieve approval.
        - <us>承诺公司年净利润不低于目标值。
      pass:
        - <us> shall use reasonable efforts to complete the project.
        - <us>应尽力完成研发。

  partner-ip-warranty:
    title:
      en: We guarantee that nothing will infringe
      zh: 我方对不侵权作绝对保证
    provision: [warranty, ip-ownership-assignment, indemnity]
    protects: partner
    severity: medium
    about:
      mentions:
        - <us> ~ (warrants|represents|guarantees) … (will not|no use|shall not|would not) … infringe
        - <us>(保证|承诺)…(不会侵犯|不会侵害|不侵犯任何)
      unless:
        - (knowledge|aware)
        - (所知|知悉)
    preferred: absent
    reason:
      en: Nobody can search every right in every country, yet we would be liable for any that turns up.
      zh: 任何检索都无法穷尽他人权利，我方却须对此承担全部后果。
    note:
      en: We can give this assurance as to what we know at signing.
      zh: 该项保证宜以签约时所知为限。
    wording:
      change:
        (warrants|represents|guarantees) [absolutely]: ''
      add:
        en: Notwithstanding the foregoing, any warranty of non-infringement is given only to <us>'s knowledge at the date of <contract>.
        zh: 但关于不侵权的保证，以<contract>签订时<us>所知为限。
    examples:
      fail:
        - <us> warrants that its technology will not infringe any patent.
        - <us>保证其技术不侵犯任何第三方权利。
      pass:
        - <us> warrants that to its knowledge its technology will not infringe.
        - <us>保证据其所知其技术不侵犯任何第三方权利。

  work-on-demand:
    title:
      en: They can add to our work without paying
      zh: 对方可以增加我方工作而不增加费用
    provision: [scope, price]
    protects: partner
    severity: medium
    about:
      mentions:
        - <us> ~ (perform|carry out|provide|do|undertake) … <them> (asks|requests|requires|directs|may (request|require|direct))
        - <them> may ~ (change|amend|revise|expand) ~ (plan|scope|milestones|budget)
        - <us>(应|须)~(完成|承担|执行)<them>~(安排|要求|交办|指定)的(其他|任何|各项)
        - <them>~(有权|可以|可)~(调整|变更)~(计划|方案|合作内容|合作范围|分成比例|分配比例)
      unless:
        - (reasonabl*|<them>'s (cost|expense))
        - (with|subject to|requires|needs) ~ (<us>'s|unanimous) ~ (consent|approval)
        - (with|subject to) ~ (consent|approval) of (<us>|all|<both>)
        - (须|应|需|,|<them>)经(<us>|全体|<both>)~(同意|批准)
        - 协商
    preferred: absent
    reason:
      en: Our commitment has no limit, while our return stays the same.
      zh: 我方的投入没有边界，收益却不随之增加。
    note:
      en: Changes to the plan should be agreed together with their cost.
      zh: 合作内容的调整宜连同费用一并商定。
    wording:
      add:
        en: Notwithstanding the foregoing, any change to <us>'s work or share requires its written agreement, including on cost and timing.
        zh: 但涉及<us>工作量、费用或收益的调整，须经<us>书面同意。
    examples:
      fail:
        - <us> shall perform any work that <them> requests.
        - <them>有权调整合作内容。
      pass:
        - <us> shall perform the work in the plan.
        - 合作内容经协商可以调整。

  costs-on-us:
    title:
      en: We bear the shared costs
      zh: 共同费用由我方承担
    provision: [payment, price]
    protects: partner
    severity: medium
    about:
      says:
        - <us> ~ (bear|pay|reimburse|fund|responsible for) … (all|<them>'s) ~ (costs|expenses) … (venture|project|program*|collaboration|alliance|negotiat*|due diligence|transaction|whether or not)
        - all ~ (costs|expenses) ~ (venture|project|program*|collaboration|alliance|business|marketing|development) … (borne|paid|funded) (solely |entirely |)by <us>
        - (项目|合作|研发|运营|推广|经营)~(全部|所有|一切)~(费用|成本|开支)~由<us>(单独|独自|全额|)(承担|负担|支付)
        - <us>(承担|负担)~(项目|合作|研发|运营|推广|经营)~(全部|所有|一切)~(费用|成本)
      unless:
        - (its own|their own|breach*|indemnif*|caused|not exceed|up to)
        - (违约|违反|造成|导致|各自|不超过|因此|由此)
    preferred: absent
    reason:
      en: We fund the joint effort without limit, whether or not it comes to anything.
      zh: 无论合作是否成功，费用均由我方承担且没有上限。
    note:
      en: Shared costs should be limited by an agreed budget.
      zh: 共同费用宜以各方确认的预算为限。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> bears only costs that it has approved in writing in advance.
        zh: 但以<us>事先书面确认的预算为限。
    examples:
      fail:
        - All costs of the project shall be borne by <us>.
        - 项目的全部费用由<us>承担。
      pass:
        - Each party bears its own costs.
        - 双方各自承担费用。

  reward-left-open:
    title:
      en: Our share is left to be agreed
      zh: 我方的收益留待日后商定
    provision: [revenue-profit-sharing, price, payment]
    protects: partner
    severity: high
    about:
      mentions:
        - (royalt*|revenue shar*|profit shar*|reward|commission|share of ~ (revenue*|profit*)) … (to be (agreed|negotiated|determined)|(shall|will) be (agreed|negotiated) (later|separately)|<them>'s (sole |)discretion)
        - (consider*) … (reward|bonus|royalty)
        - no (royalt*|milestone*|revenue share) … (owed|payable|due)
        - (分成|收益分配|利润分配|分配比例|分配办法)~(另行|另议|再行|待定|届时)
      unless:
        - (licen*|except|other than)
    preferred: absent
    reason:
      en: An agreement to agree gives us nothing once they have had our contribution.
      zh: 对方取得我方投入后，我方再无筹码商定分配比例。
    note:
      en: We would like to settle the formula before work begins.
      zh: 建议在合作开始前明确分配比例和结算方式。
    examples:
      fail:
        - The revenue share is to be agreed later.
        - 收益分配比例由双方另行协商。
      pass:
        - Revenue is shared equally.
        - 收益由双方平均分配。

  their-veto-over-us:
    title:
      en: They can block our own financing or sale
      zh: 我方自身的融资或股权变动受制于对方
    provision: [change-of-control, anti-assignment]
    protects: partner
    severity: high
    about:
      mentions:
        - <us> (shall not|will not|may not|must not|cannot|agrees not to|undertakes not to) … (raise ~ (financing|capital|funds)|be acquired|merge|undergo ~ change)
        - change (of|in) (control|ownership) of <us> … (consent|default|terminate|acquire|purchase)
        - <us> … undergoes a change (of|in) control
        - <us>(自身|)(的|)(控制权|实际控制人|股权结构)~(变更|变动|变化)…(同意|违约|解除|收购)
        - <us>不得~(融资|引入投资|被收购)
      unless:
        - (competitor*|<both> undergoes)
        - 竞争对手
    preferred: absent
    reason:
      en: They gain a hold over our own fundraising and any sale of our business.
      zh: 我方自身的融资和并购将受对方牵制。
    note:
      en: We suggest confining this to a takeover by one of your direct competitors.
      zh: 建议将限制范围缩小至被对方的直接竞争对手控制的情形。
    wording:
      add:
        en: Notwithstanding the foregoing, a financing or change of control of <us> is affected by this clause only if it gives control to a direct competitor of <them>.
        zh: 但上述约定仅适用于<us>被<them>的直接竞争对手取得控制权的情形。
    examples:
      fail:
        - <us> shall not raise equity financing without <them>'s consent.
        - 未经<them>同意，<us>不得对外融资。
      pass:
        - <us> shall notify <them> of any financing.
        - <us>融资的，应通知<them>。

  their-referee:
    title:
      en: Their own officer decides disputes
      zh: 争议由对方人员裁决
    provision: [dispute-resolution, governance]
    protects: partner
    severity: high
    about:
      mentions:
        - (dispute*|disagreement*) … (referred to|decided by|determined by|resolved by) (the ~ of <them>|<them>'s) … (final|binding)
        - (争议|纠纷)…由<them>~(裁决|裁定|最终决定)
      unless:
        - (<us>'s|of <us>|arbitrat*)
    preferred: absent
    reason:
      en: They would be the judge in their own cause.
      zh: 对方既是当事人又是裁判者。
    note:
      en: Disputes should be decided by someone independent.
      zh: 争议宜由中立的机构解决。
    wording:
      replace:
        en: Any dispute that the parties' senior representatives do not settle within thirty days may be brought before a court of competent jurisdiction.
        zh: 因<contract>发生的争议，由各方协商解决；协商不成的，任何一方可向有管辖权的人民法院起诉。
    examples:
      fail:
        - Any dispute shall be decided by <them>'s president, whose decision is final.
        - 双方的争议由<them>董事长最终决定。
      pass:
        - Any dispute shall be decided by the courts.
        - 双方的争议由法院裁决。

  what-binds:
    title:
      en: It is not said which parts bind
      zh: 未说明哪些条款具有约束力
    provision: [effective-date, entire-agreement, scope]
    protects: partner
    severity: high
    only if:
      - this (memorandum of understanding|mou|letter of intent|term sheet|heads of terms)
      - 本(意向书|备忘录|谅解备忘录|合作备忘录|合作意向书|意向协议)
    preferred:
      mentions:
        - (non-binding|legally binding|legal* (effect|obligation*|enforceable)|not ~ binding|binding (provisions|terms|obligation*)|(is|are) binding)
        - (约束力|法律效力|不构成~(承诺|义务|要约))
    reason:
      en: A court may hold us to the commercial terms, or refuse to enforce the ones that we rely on.
      zh: 文件可能被认定为预约合同或本约，我方不签正式协议即须承担违约责任。
    note:
      en: We should record which terms bind now.
      zh: 建议明确哪些条款现在即具有约束力。
    basis: cn-civil-code 495
    wording:
      heading:
        en: Legal Effect
        zh: 法律效力
      add:
        en: Only the provisions on confidentiality, costs, governing law and disputes are legally binding. The rest records the parties' present intentions, and no party is obliged to enter into a further agreement.
        zh: 除保密、费用承担和争议解决条款外，本文件仅表明各方的合作意向，不具有法律约束力，任何一方均无义务订立正式协议。
    examples:
      fail:
        - This MOU records the plan of the parties.
        - 本意向书记载双方的合作计划。
      pass:
        - This MOU is not legally binding.
        - 本意向书不具有法律约束力。

  bound-before-terms:
    title:
      en: We are bound before the terms are settled
      zh: 条件未定我方即受约束
    provision: [effective-date, entire-agreement, scope]
    protects: partner
    severity: high
    only if:
      - this (memorandum of understanding|mou|letter of intent|term sheet|heads of terms)
      - (意向书|备忘录|意向协议|框架协议)
    about:
      says:
        - <us> (shall|will|must|agrees to|undertakes to) ~ (sign|execute|enter into) ~ (definitive|final|formal)
        - <us>'s (obligations|commitments|undertakings) … (are|shall be) (legally |)binding
        - <us>(应|须|必须)~(签订|签署|订立)~正式
    preferred: absent
    reason:
      en: We must sign whatever they later propose, or be in breach.
      zh: 无论对方日后提出何种条件，我方不签约即构成违约。
    note:
      en: Neither party should be committed until the final terms are agreed.
      zh: 正式协议的条款商定前，各方均不宜负有签约义务。
    basis: cn-civil-code 495
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is not obliged to proceed until the parties have agreed all the definitive terms.
        zh: 但各方未能就正式协议条款达成一致的，<us>有权不予签署，且不承担违约责任。
    examples:
      fail:
        - This MOU is dated today. <us> shall sign the definitive agreement within a month.
        - 本意向书签署后，<us>应在一个月内签订正式协议。
      pass:
        - This MOU is dated today. The parties intend to sign a definitive agreement.
        - 本意向书签署后，双方协商正式协议。

  break-fee:
    title:
      en: We pay if the deal does not go ahead
      zh: 合作未成我方须付费
    provision: [liquidated-damages, termination, deposit]
    protects: partner
    severity: high
    about:
      mentions:
        - (break-up|break|walk-away|withdrawal|exit) (fee|payment|charge)
        - (withdraws|does not proceed|not to proceed|not signed|not executed) … <us> (shall|will|must|agrees to|undertakes to) (pay|reimburse)
        - (意向金|诚意金)…(不予退还|不退|没收)
        - (未能|未|不)~(签订|签署|达成)~正式…<us>~(支付|赔偿|补偿)
        - 分手费
      by: [us, both, unstated]
      unless:
        - no (break-up|break|exit)
    preferred: absent
    reason:
      en: We would pay even where the talks fail for a good reason, or through their fault.
      zh: 即使因对方原因或尽职调查结果不佳而未能合作，我方也须付费。
    note:
      en: A payment should be due only from a party that walks away in bad faith.
      zh: 该责任宜限于一方恶意终止磋商的情形。
    basis: cn-civil-code 500
    wording:
      add:
        en: Notwithstanding the foregoing, <us> owes nothing under this clause unless it withdraws in bad faith.
        zh: 但非因<us>恶意终止磋商所致的，<us>不承担上述责任，已付款项应予退还。
    examples:
      fail:
        - <us> shall pay a break fee if the deal does not close.
        - 未能签订正式协议的，诚意金不予退还。
      pass:
        - Either party may end the talks at no cost.
        - 未能签订正式协议的，诚意金全额退还。

  unintended-partnership:
    title:
      en: It is not said that neither party can bind the other
      zh: 未声明各方相互独立
    provision: [cap-on-liability, scope]
    protects: partner
    severity: low
    only if:
      - (this|strategic) (alliance|collaboration|cooperation|co-marketing|teaming) agreement
      - (战略合作协议|战略联盟|联合推广协议|联合营销协议)
    preferred:
      mentions:
        - (independent contractor*|independent parties|independent entities)
        - (nothing|not|no|neither) … (partnership|agency|agent|joint venture|bind)
        - 不(构成|视为|形成|产生|建立|存在)~(合伙|代理|合资)
        - (不得|无权)~(名义|代表)
        - (相互独立|各自独立|独立承担)
    reason:
      en: Working together for profit can make the parties partners in law, each liable for the other's acts.
      zh: 共享收益、共担风险的合作可能被认定为合伙，我方须对合作债务承担连带责任。
    note:
      en: We propose the usual statement that the parties stay independent.
      zh: 建议写明各方相互独立，互不代理。
    wording:
      heading:
        en: Relationship
        zh: 各方关系
      add:
        en: The parties are independent contractors. <contract> creates no partnership or agency, and neither party may bind the other.
        zh: 各方相互独立，<contract>不构成合伙或代理关系，任何一方不得以其他方名义对外作出承诺。
    examples:
      fail:
        - This Alliance Agreement covers joint marketing.
        - 本战略合作协议约定双方共同推广产品。
      pass:
        - This Alliance Agreement covers joint marketing. The parties are independent contractors.
        - 本战略合作协议不构成合伙关系。

  unanimity:
    title:
      en: Everything needs both of us, and nothing breaks a tie
      zh: 事事须一致同意，却没有僵局出路
    provision: governance
    protects: partner
    severity: high
    about:
      says:
        - (require*|made by|subject to|only with) ~ (unanimous|consent of (both|all)|approval of (both|all))
        - (须|应|必须|需)~(一致(同意|通过|决定))
      with:
        - (decision*|matter*|action*|budget*|resolution*)
        - (事项|决定|决议|问题)
    preferred:
      says:
        - (deadlock*|impasse|tie) … (refer*|escalat*|buy*|sell*|cast*|mediat*|arbitrat*|dissol*)
        - casting vote
        - (僵局|不能达成一致|无法达成一致|不能形成)…(提交|收购|解散|协商|转让)
    reason:
      en: Either side can freeze the business by saying no, and the one with deeper pockets can wait.
      zh: 任何一方都可以否决而使经营停顿，资金更雄厚的一方更耗得起。
    note:
      en: We propose that the business carry on while a disagreement is resolved.
      zh: 建议约定未能达成一致期间的经营安排。
    wording:
      add:
        en: Until such a matter is agreed, the last approved budget and business plan continue to apply.
        zh: 未能达成一致期间，按最近一次批准的预算和经营计划执行。
    examples:
      fail:
        - All material decisions require the unanimous consent of the parties.
        - 重大事项须经董事会一致通过。
      pass:
        - All material decisions require unanimous consent. A deadlock shall be referred to the chief executives.

  buy-out:
    title:
      en: No way to be bought out
      zh: 没有退出和收购机制
    provision: [termination, anti-assignment]
    protects: partner
    severity: high
    only if:
      - (capital contribution*|ownership interests|its ownership interest|partnership interest*|membership interest*|share capital|shareholder*|ordinary shares)
      - (出资|股权|股份)
    preferred:
      mentions:
        - (buy-out|buy-sell|put (option|right)|call option|withdraw*|right to (purchase|sell))
        - (purchase|buy|sell) ~ interest* ~ (fair|value|price)
        - (退股|退伙|收购|回购|转让~(出资|股权|股份|份额))
    reason:
      en: If the relationship sours, our money stays in with no price at which we can get it out.
      zh: 合作破裂时，我方的投入没有退出渠道和定价依据。
    note:
      en: We propose a fair way for either party to exit.
      zh: 建议补充按公允价值退出的机制。
    wording:
      heading:
        en: Buy-Out
        zh: 退出
      add:
        en: A party may require the other to buy its interest at fair market value, as determined by an independent valuer, if the other commits a material breach or a deadlock lasts ninety days.
        zh: 一方严重违约或僵局持续超过九十日的，另一方有权要求其按独立评估机构确定的公允价值收购自己的权益。
      needs:
        - (capital contribution*|joint venture company|share capital|partnership interest*|membership interest*)
        - (出资|股权|股份)
    examples:
      fail:
        - Each party shall make a capital contribution.
        - 各方按约定出资。
      pass:
        - Each party shall make a capital contribution, and has a put option.
        - 各方出资后可以转让股权。

  shoot-out:
    title:
      en: A forced buy-or-sell favours the richer party
      zh: 强制买卖机制对资金弱的一方不利
    provision: [anti-assignment, termination]
    protects: partner
    severity: medium
    about:
      mentions:
        - (either|elect to) (buy|purchase) … or (to |)sell … (same price|that price|such price|offered price)
        - (shotgun|russian roulette|texas shoot*)
      unless:
        - (fair market|apprais*|independent)
    preferred: absent
    reason:
      en: They can name a low price when they know that we cannot raise the money to buy.
      zh: 对方可在我方无力收购时报出低价，迫使我方贱卖。
    note:
      en: The price should have a floor, with time to arrange finance.
      zh: 价格应有下限，并给予合理的筹资期限。
    wording:
      add:
        en: The price shall not be less than fair market value, and the buyer has 120 days to pay it.
    examples:
      fail:
        - The other party must either buy the interest or sell its own at the same price.
      pass:
        - Either party may sell at fair market value.

  valuation-left-open:
    title:
      en: Nobody is named to fix the value
      zh: 未约定价值如何确定
    provision: [anti-assignment, contributions]
    protects: partner
    severity: medium
    about:
      mentions:
        - (at|for|equal to) ~ (fair market value|fair value|book value|net asset value)
        - 按~(账面|净资产|公允价值)
    preferred:
      mentions:
        - (apprais*|valuer|valuation firm|independent (accountant|expert|accounting))
        - 评估
    reason:
      en: The price of an exit would itself be the dispute, and book value leaves out what the business is really worth.
      zh: 退出价格本身就会成为争议；账面价值也不能反映真实价值。
    note:
      en: We propose an independent valuation.
      zh: 建议由独立机构评估确定。
    wording:
      add:
        en: Unless the parties agree on it, the value shall be fair market value as determined by an independent valuer whom they jointly appoint.
        zh: 各方不能就价格达成一致的，以共同委托的独立评估机构的评估结果为准。
    examples:
      fail:
        - The interest shall be bought at book value.
        - 退出方的股权按账面净值收购。
      pass:
        - The interest shall be bought at fair value, fixed by an independent appraiser.

  dilution-on-default:
    title:
      en: Missing a call dilutes us, with no time to cure
      zh: 未按期追加出资即被稀释
    provision: contributions
    protects: partner
    severity: medium
    about:
      mentions:
        - (fail*|default*|does not|non-contributing) … (contribut*|capital call*) … (dilut*|reduced|forfeit*)
        - 未~(增资|追加|出资)…(稀释|调减|相应减少)
      unless:
        - (cure|grace|notice ~ <period>)
        - (催告|宽限)
    preferred: absent
    reason:
      en: A call that comes when we are short of cash would cost us part of our stake, at a value that nobody has fixed.
      zh: 我方资金紧张时的一次增资即可导致股比下降，且没有估值依据。
    note:
      en: Dilution should follow notice, and be at fair value.
      zh: 稀释应先经催告，并按公允价值计算。
    wording:
      add:
        en: Dilution applies only after sixty days' written notice to cure, and is calculated at fair market value.
        zh: 稀释须经书面催告六十日仍未缴付，并按公允价值计算。
    examples:
      fail:
        - A party that fails to make its contribution shall be diluted.
        - 一方未按期增资的，其股权相应稀释。
      pass:
        - A party that fails to contribute after a cure period shall be diluted.

  open-ended-funding:
    title:
      en: Further funding has no ceiling
      zh: 追加出资没有上限
    provision: contributions
    protects: partner
    severity: medium
    about:
      says:
        - (additional|further) (capital |)(contribution*|capital|funding) … (required|called|shall)
        - may (call|require|request) ~ (additional|further) (capital|contribution*)
      unless:
        - (not exceed|maximum|cap|unanimous*|approval of (both|all)|no ~ (obligation|obligated|required))
    preferred: absent
    reason:
      en: We cannot tell how much this venture may cost us.
      zh: 我方无法预估需要投入多少。
    note:
      en: Further funding should need each party's agreement.
      zh: 追加出资应经各方同意。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is not obliged to contribute more than its initial contribution without its written consent.
      unless:
        - contribution* ~ (approval|consent|agreement) of (<both>|all|both)
    examples:
      fail:
        - The manager may call additional capital when it is needed.
      pass:
        - Additional capital may be required only by unanimous consent.

  managers-authority:
    title:
      en: The manager's authority has no limits
      zh: 经营者的权限没有边界
    provision: governance
    protects: partner
    severity: medium
    about:
      says:
        - (general manager|managing partner|manager|chief executive|ceo) shall have ~ (authority|power|control|discretion)
        - (managing partner|manager) … (manage|control) ~ (day-to-day|business|affairs)
        - 总经理~(全权|有权决定)
      unless:
        - (<amount>|reserved matters|subject to (section|article|clause))
        - (限额|超过|董事会批准)
    preferred: absent
    reason:
      en: One person could commit the venture to debts and contracts for which we pay our share.
      zh: 经营者可自行举债、签约，后果由各方分担。
    note:
      en: Large or unusual commitments should need the parties' approval.
      zh: 重大或非常规事项应经各方批准。
    wording:
      add:
        en: Borrowing, dealings with a party or its affiliates, and any commitment outside the approved budget need each party's prior written consent.
        zh: 对外借款、担保、关联交易及预算外支出，须经各方事先书面同意。
    examples:
      fail:
        - The General Manager shall have authority to run the business.
        - 总经理全权负责经营。
      pass:
        - The General Manager shall have authority to spend up to $10,000.

  open-reserves:
    title:
      en: Reserves can swallow every distribution
      zh: 留存比例没有限制
    provision: revenue-profit-sharing
    protects: partner
    severity: low
    about:
      mentions:
        - distribut* … (reserves|retain*|retention) … (determin*|discretion|deem*|reasonable)
        - distribut* … (at such times|as and when) ~ determin*
      unless:
        - (not exceed|<percent> of|at least|tax distribution*)
    preferred: absent
    reason:
      en: Profit could be held back for ever, while we are taxed on our share of it.
      zh: 利润可被长期留存，我方却可能须就其纳税。
    note:
      en: We propose a limit on reserves, and a distribution to cover tax.
      zh: 建议限定留存比例。
    wording:
      add:
        en: Reserves shall not exceed the amount in the approved budget, and each party shall receive at least enough to pay its tax on the profits.
    examples:
      fail:
        - Distributions shall be made quarterly, after reserves as determined by the board.
      pass:
        - At least half of the profit shall be distributed each year.

  joint-ip-lock:
    title:
      en: Jointly owned results cannot be used without them
      zh: 共有成果未经对方同意不得利用
    provision: [joint-ip-ownership, ip-ownership-assignment]
    protects: partner
    severity: high
    about:
      mentions:
        - shall not (license|licence|transfer|exploit|use|commerciali*) … (developed|joint*|jointly owned|foreground|results) … without ~ consent
        - 共有…未经~同意…不得(许可|转让|实施|使用)
    preferred: absent
    reason:
      en: They would hold a veto over what we helped to create, even after the venture ends.
      zh: 即使合作终止，对方仍可否决我方对共同成果的利用。
    note:
      en: Each party should be free to use the results in its own business.
      zh: 各方应可在自身业务中使用共有成果。
    wording:
      add:
        en: Notwithstanding the foregoing, each party may use those results in its own business, and after <contract> ends may grant non-exclusive licences of them without consent.
        zh: 但各方均可在自身业务中免费使用，<contract>终止后可以普通许可的方式许可他人使用。
    examples:
      fail:
        - Neither party may license the Developed IP without the other's consent.
        - 成果由双方共有，未经对方同意不得许可他人使用。
      pass:
        - Each party may license the Developed IP freely.

  ip-after-the-end:
    title:
      en: It is not said what becomes of the licences when it ends
      zh: 合作终止后许可的存废不明
    provision: [ip-ownership-assignment, license-grant]
    protects: partner
    severity: medium
    about:
      says:
        - (grants|licen*) … to the (joint venture|jv|partnership|company|venture)
        - (perpetual|irrevocable) licen* to
    preferred:
      mentions:
        - (terminat*|dissol*|expir*) … licen* … (terminate*|end|cease|revert*|surviv*)
        - licen* … (terminate*|end|cease|revert*) … (terminat*|dissol*)
    reason:
      en: Our technology could stay licensed to a venture that they come to own, or be sold with its assets.
      zh: 我方技术可能继续被对方控制的合营体使用，或随资产一并处置。
    note:
      en: Licences to the venture should end with it.
      zh: 授予合营体的许可应随合作终止。
    wording:
      add:
        en: Each such licence ends when <contract> ends or its grantor leaves, and may not be assigned or sublicensed.
      change:
        '[(perpetual|irrevocable)] ~ licen*': ''
    examples:
      fail:
        - Each party grants to the Joint Venture a licence to its technology.
      pass:
        - Each party grants to the Joint Venture a licence. On termination each licence shall end.

  liability-between-partners:
    title:
      en: No limit on what we could owe them
      zh: 合作方之间的责任没有限制
    provision: cap-on-liability
    protects: partner
    severity: medium
    preferred:
      mentions:
        - liab* … (exceed|limited to|limitation)
        - (not|no|neither) … liab* … (indirect|consequential|except|for any act)
    reason:
      en: A failed venture invites a claim for all the profit that it might have made.
      zh: 合作失败时，对方可能就全部预期利润向我方索赔。
    note:
      en: We propose that neither party be liable for indirect loss.
      zh: 建议双方互不承担间接损失。
    wording:
      heading:
        en: Liability
      add:
        en: Except for fraud, wilful misconduct or breach of confidentiality, neither party is liable to the other for lost profits or for any indirect or consequential loss.
      needs:
        - (the joint venture|the partnership|alliance|collaborat*|the project)
    examples:
      fail:
        - The parties shall cooperate.
      pass:
        - Neither party shall be liable for consequential loss.

  indemnity-between-partners:
    title:
      en: No indemnity for what they bring on us
      zh: 对方行为连累我方时没有赔偿约定
    provision: indemnity
    protects: partner
    severity: medium
    preferred:
      mentions:
        - (indemnif*|indemnity|hold harmless)
    reason:
      en: Third parties can claim against us for their acts, or for the technology that they contribute.
      zh: 第三方可能因对方的行为或其投入的技术向我方索赔。
    note:
      en: Each party should answer for its own conduct and contributions.
      zh: 各方应对自己的行为和投入负责。
    wording:
      heading:
        en: Indemnity
      add:
        en: Each party shall indemnify the other against third-party claims that arise from its own breach, negligence or unauthorised acts, or from anything that it contributes.
      needs:
        - (the joint venture|the partnership|alliance|collaborat*|the project)
    examples:
      fail:
        - The parties shall cooperate.
      pass:
        - Each party shall indemnify the other for its breach.

  partner-changes-hands:
    title:
      en: They can be taken over, and we must stay
      zh: 对方控制权变更时我方不能退出
    provision: change-of-control
    protects: partner
    severity: low
    only if:
      - (capital contribution*|ownership interests|its ownership interest|partnership interest*|membership interest*|share capital|shareholder*|ordinary shares)
    preferred:
      mentions:
        - change (of|in) (control|ownership)
    reason:
      en: We could find ourselves in business with a competitor.
      zh: 我方可能被迫与竞争对手合作。
    note:
      en: Each party should be able to leave if the other changes hands.
      zh: 一方控制权变更的，另一方应可退出。
    wording:
      heading:
        en: Change of Control
      add:
        en: A party shall promptly give notice if control of it changes, and the other party may then terminate <contract> within ninety days.
      needs:
        - (capital contribution*|joint venture company|share capital|partnership interest*|membership interest*)
    examples:
      fail:
        - Each party shall make a capital contribution.
      pass:
        - Each party shall make a capital contribution, and may leave on a change of control.

  majority-by-stake:
    title:
      en: The larger stake decides every big question
      zh: 重大事项由持股多数决定
    provision: governance
    protects: partner
    severity: medium
    about:
      says:
        - (decided|approved|determined|made|dissolve*) ~ (by|on|upon) ~ majority (of the |in |)(percentage |partnership |membership |ownership |voting |)interest*
        - (dissolve*|decided) ~ vote of a majority
      unless:
        - (unanimous*|supermajority|two-thirds)
    preferred: absent
    catch all: true
    reason:
      en: If we hold the smaller stake, they can borrow, sell the assets or wind it up over our objection.
      zh: 我方持股较少时，对方可不顾我方反对举债、处置资产或解散。
    note:
      en: Fundamental decisions should need both parties.
      zh: 根本性事项应经各方同意。
    examples:
      fail:
        - The budget is decided by a majority of the Percentage Interests.
      pass:
        - The budget is decided unanimously.

  managing-partner-decides:
    title:
      en: The managing partner decides this alone
      zh: 此事由执行合伙人单方决定
    provision: governance
    protects: partner
    severity: medium
    about:
      mentions:
        - (as|when|if) the (managing (partner|member)|manager|general partner) (determines|deems|decides|considers)
        - (determined|decided|made) by the (managing (partner|member)|manager|general partner)
        - (managing (partner|member)|general partner) (may|shall) ~ (determine|decide|elect*|make its tax elections)
        - (discretion|option) of the (managing (partner|member)|manager|general partner)
    preferred: absent
    catch all: true
    reason:
      en: Unless that is us, we have no say and no standard to hold them to.
      zh: 我方不是执行人的，对此既无发言权也无可依据的标准。
    note:
      en: We would like this to be agreed, or decided on stated grounds.
      zh: 此事建议由各方共同决定，或写明客观标准。
    examples:
      fail:
        - Cash is distributed at such times as the Managing Partner determines.
      pass:
        - Cash is distributed every quarter.

  unaudited-accounts:
    title:
      en: The accounts are never audited
      zh: 账目不经审计
    provision: audit-rights
    protects: partner
    severity: low
    about:
      mentions:
        - unaudited ~ (statements|accounts)
    preferred:
      mentions:
        - (independent|certified public) (auditor*|accountant*)
        - (audited) (annual |)(financial statements|accounts)
        - may ~ audit
    reason:
      en: We would have only their word for what the venture has earned.
      zh: 合营体的收益只能听凭对方报告。
    note:
      en: We ask for a right to have the accounts audited.
      zh: 我方应有权委托审计。
    wording:
      add:
        en: Either party may have the accounts audited by an independent accountant once a year.
    examples:
      fail:
        - The manager shall furnish unaudited financial statements.
      pass:
        - The manager shall furnish unaudited statements monthly, and audited accounts yearly.
