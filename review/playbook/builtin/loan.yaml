# Loans, and the guarantees, mortgages and pledges that secure a debt.
# The borrower's points come first, then the guarantor's, then those of the lender or creditor.
name:
  en: Loan and security
  zh: 借款与担保
  pt: Empréstimo e garantias
extends: general
switch off: [penalty-cap, uneven-penalties, our-assignment, locked-in, termination-at-will, one-way-costs, their-audit, stacked-penalties, no-fault-indemnity, unlimited-liability]
rules:
  loan-on-demand:
    title:
      en: The lender may call in the loan at will
      zh: 贷款方可随时收回借款
    provision: [repayment, termination]
    protects: borrower
    severity: high
    about:
      says:
        - (有权|可以|可)~(随时|自行决定|无需理由)~(收回|要求~(还款|偿还|归还|清偿)|宣布~到期)
        - (随时|根据自身)~(有权|可以|可)~(收回|要求~还)
        - (may|right to|entitled to) … (call in|demand ~ repayment|require ~ repay*|declare ~ due) … (at any time|for any reason|discretion)
        - may at any time ~ (call in|demand|require ~ repay*)
        - (loan|advances|principal|facility) ~ (repayable|payable) on demand
      unless:
        - (违约|违反|逾期|未按|下列|挪用)
        - (default)
    preferred: absent
    fallbacks:
      - name:
          en: 90 days' notice
          zh: 提前九十日通知
        wording:
          add:
            en: Notwithstanding the foregoing, unless <us> is in default, <them> shall give at least 90 days' written notice.
            zh: 但<us>没有违约的，<them>应至少提前九十日书面通知。
    reason:
      en: 'The stated term means nothing: we could have to find the whole sum at once without having defaulted.'
      zh: 借款期限形同虚设，我方没有违约也可能被要求立即还清。
    note:
      en: The loan should fall due early only on a default.
      zh: 提前收回借款应以借款方违约为前提。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may require repayment before the agreed dates only while a default by <us> is continuing.
        zh: 但借款到期前，<them>仅在<us>严重违约且经催告未纠正时方可行使该权利。
    examples:
      fail:
        - <them>有权随时收回借款。
        - <them> may demand repayment at any time.
      pass:
        - <us>挪用借款的，<them>有权随时收回借款。
        - After a default <them> may demand repayment at any time.

  loan-rate-change:
    title:
      en: The rate can be changed without us
      zh: 利率可被单方调整
    provision: [interest, amendment]
    protects: borrower
    severity: high
    about:
      says:
        - (有权|可以|可)…(调整|上调|提高|变更|重新确定)~利率
        - (调整|变更)~利率…(相应调整|按调整|按新|随之|无需|无须|不必|不另)
        - 利率…(如遇|遇|随)~调整
        - 利率~(由<them>~(确定|决定|调整)|以<them>~为准)
        - 如遇调整…利率
        - (may|right to|entitled to) … (vary|change|increase|adjust|revise|reset) ~ (rate|margin)
        - rate as <them> ~ (select*|determine*|specif*|notif*|decide*)
      unless:
        - (lpr|贷款市场报价|协商|<us>书面同意|不(作|予|随|)调整|罚息利率|固定利率)
        - (sofr|sonia|euribor|base rate|prime rate|by agreement)
    preferred: absent
    reason:
      en: No published benchmark, notice or ceiling governs the change, so we cannot know what the loan will cost.
      zh: 利率调整未挂钩公开的定价基准，也没有通知和上限，融资成本无法预计。
    note:
      en: A change of rate should be notified, and leave the borrower free to repay.
      zh: 利率调整应有公开依据并事先通知，借款方应可选择提前还款。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may increase the rate only in step with a published benchmark and on 30 days' written notice, and <us> may then prepay without charge.
        zh: 但利率上调的幅度不得超过同期贷款市场报价利率（LPR）的升幅，<them>应提前三十日书面通知；<us>不接受的，可以提前还款且不承担违约责任。
    examples:
      fail:
        - <them>有权根据市场情况调整借款利率。
        - <them> may vary the interest rate by notice.
      pass:
        - 利率按一年期LPR加50个基点确定，<them>可每年据此调整利率。
        - <them> may reset the rate each quarter to SOFR plus 2%.

  no-cure-period:
    title:
      en: Any breach lets them call in the debt, with no chance to cure
      zh: 任何违约即可提前收贷，没有补救期
    provision: [termination, repayment]
    protects: [borrower, guarantor]
    severity: high
    about:
      says:
        - (有权|可以|可)…(提前收回|提前到期|立即到期|提前收贷|提前清偿|提前偿还|收回(部分|全部|已发放))
        - (违反|违约|未按|不履行)…提前(处分|处置|实现|行使)
        - (违反|违背|不履行)~(任何|任一)~(条款|约定|义务)
        - (其他|其它)违反~(合同|协议)~(行为|情形)
        - (event of default|default) … (any (obligation|term|covenant|provision|breach)|late by any)
        - (fails to|breaches|breach of) ~ any (other |of its |)(obligation*|term*|covenant*|provision*)
        - (become*|be|are|is) (immediately|automatically) (due|payable|repayable)
        - declare … (immediately due|due and payable)
      by: [them, us, unstated]
    preferred:
      mentions:
        - (催告|通知|要求)…<period>(之|以|)内~(仍未|未能|未予|仍不|未)~(纠正|改正|补救|支付|偿还|清偿)
        - (催告|限期)~(仍未|仍不|拒不)
        - (宽限期|补救期)
        - (cure*|remedied|fails to remedy|unremedied|uncured|grace period|continues for)
    reason:
      en: A day's delay or a trivial slip could make the whole debt due and the security enforceable.
      zh: 不区分违约的轻重，一次迟延或轻微违约即可能导致全部债务提前到期、担保被执行。
    note:
      en: Acceleration should follow a material breach, notice and time to put it right.
      zh: 提前收贷应限于重大违约，并先给予合理的补救期。
    wording:
      heading:
        en: Time to Remedy
        zh: 补救期
      add:
        en: A breach entitles <them> to accelerate the debt or enforce security only if it is material and is not remedied within 15 days after written notice.
        zh: <them>因违约而要求提前清偿或实现担保的，应以重大违约且经书面催告后十五日内仍未纠正为前提。
    examples:
      fail:
        - <us>违反本合同的，<them>有权宣布借款提前到期。
        - On any breach the loan becomes immediately due.
      pass:
        - <us>违约且经催告仍未纠正的，<them>有权宣布借款提前到期。
        - If a breach is not remedied within 20 days, the loan becomes immediately due.

  loan-subjective-default:
    title:
      en: Their opinion alone can put us in default
      zh: 对方主观认定即可构成违约
    provision: [termination, repayment]
    protects: [borrower, guarantor]
    severity: high
    about:
      mentions:
        - <them>(单方|)(认为|认定|判断)…(影响|危及|不利|风险|恶化|不足|其他|其它)
        - <them>认为必要的~措施
        - (in|<them>'s) ~ (opinion|judgment|discretion) … (adverse*|impair*|prejudic*|jeopardi*)
        - <them> (deems|believes|considers) ~ insecure
        - (adverse*) … in <them>'s (sole |)opinion
      unless:
        - (合理|证据)
        - reasonabl*
    preferred: absent
    reason:
      en: They could call in the debt on a belief that we can neither foresee nor disprove.
      zh: 是否触发全凭对方判断，我方无法预见，也无从反驳。
    note:
      en: Such a ground should be objective and material.
      zh: 此类情形应有客观依据，并以实质影响偿债能力为限。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> must act reasonably and on evidence of a material effect on the ability to pay.
        zh: 但<them>的认定应有合理依据，并以对偿债能力有重大不利影响为限。
    examples:
      fail:
        - 发生<them>认为可能影响还款的其他情形。
        - It is a default if anything occurs that in <them>'s opinion may adversely affect <us>.
      pass:
        - <them>有证据认为<us>的经营严重恶化。
        - It is a default if in <them>'s reasonable opinion there is a material adverse change.

  loan-cross-default:
    title:
      en: A default on any other debt is a default here
      zh: 交叉违约没有金额门槛
    provision: termination
    protects: borrower
    severity: medium
    about:
      mentions:
        - (其他|其它|任何)~(合同|协议|债务|借款|融资)(项下|中|)~(违约|逾期|未清偿|未履行|提前到期)
        - (违反|未履行|未清偿)~(与|对)~(其他|第三|任何)~(合同|协议|债务)
        - 交叉违约
        - (fails to pay|default*) … any (other |)(debt|indebtedness|agreement with|loan)
        - any (other |financial |)indebtedness … (not paid|due|default)
        - cross-default
        - 未(按期|按时|能|)(清偿|偿还|履行)~(其他|其它)~(债务|借款)
      unless:
        - (<amount>|超过|以上|重大)
        - (exceed*|in excess of|more than|threshold)
    preferred: absent
    reason:
      en: A small or disputed bill owed to anyone could bring down the whole loan.
      zh: 与第三方的小额或有争议的欠款也会导致本借款提前到期。
    note:
      en: A cross-default should be limited to material, undisputed borrowings.
      zh: 交叉违约宜限于金额重大且无争议的融资债务。
    wording:
      add:
        en: Notwithstanding the foregoing, a default on another debt counts only if it is undisputed borrowed money of more than 10% of the loan.
        zh: 但其他债务的违约，以无争议且金额超过<contract>项下借款本金10%的融资债务为限。
    examples:
      fail:
        - <us>在其他合同项下违约的，视为本合同违约。
        - It is a default if <us> fails to pay any other debt when due.
      pass:
        - <us>在其他合同项下违约且金额超过500万元的，视为违约。
        - It is a default if <us> fails to pay any other debt exceeding $500,000.

  loan-default-uplift:
    title:
      en: Default interest is steep
      zh: 罚息上浮幅度过高
    provision: [interest, late-payment, liquidated-damages]
    protects: borrower
    severity: medium
    about:
      says:
        - (逾期|挪用|挤占|未按|违约|罚息)…(加收|上浮|加罚|加息)~<percent>
        - (加收|上浮)~<percent>~罚息
    preferred:
      percent: at most 50
    reason:
      en: The uplift is at the top of what banks charge, and runs until the breach is cured.
      zh: 罚息上浮幅度处于高位，违约期间的融资成本将成倍增加。
    note:
      en: We propose a smaller uplift.
      zh: 建议适当降低罚息的上浮比例。
    examples:
      fail:
        - 挪用借款的，在约定利率基础上加收100%的罚息。
      pass:
        - 逾期的，在约定利率基础上上浮30%计收罚息。

  late-interest:
    title:
      en: Interest on default is steep
      zh: 逾期利率过高
    provision: [late-payment, interest, liquidated-damages]
    protects: borrower
    severity: high
    about:
      says:
        - (default|overdue|late|unpaid|past due) … (interest|charge) … <percent>
        - (default (interest|rate)|late (fee|charge)*) … <percent>
        - (逾期利息|逾期利率|罚息)…<percent>
        - 逾期…<percent>~(逾期利息|罚息|利息)
      unless:
        - (上浮|加收)<percent>
    preferred:
      percent a year: at most 18
    fallbacks:
      - percent a year: at most 24
    covered by: prc-loan-interest
    reason:
      en: At this rate a short default adds a large sum to the debt.
      zh: 按此利率，短期逾期即会使债务大幅增加。
    note:
      en: We propose a default rate that is closer to the cost of the delay.
      zh: 逾期利率偏高，建议调整至与资金占用损失相当的水平。
    examples:
      fail:
        - Overdue sums bear interest at 4% per month.
        - 逾期利息按每月3%计算。
      pass:
        - Overdue sums bear interest at 10% per annum.
        - 逾期利息按年利率10%计算。

  loan-stacked-charges:
    title:
      en: Default charges pile on one another
      zh: 罚息、复利和违约金叠加
    provision: [interest, liquidated-damages, late-payment]
    protects: borrower
    severity: high
    about:
      says:
        - (计收|计算|收取|支付|加收)~(复利|复息)
        - (罚息|逾期利息)…(并|另|还|同时|以及|及)~(违约金|滞纳金)
        - 违约金…(并|另|还|同时)~(罚息|逾期利息)
        - 除~(利息|罚息)~外…(违约金|滞纳金)
        - (一项或(数|多)项|同时适用|并处|一并适用)
        - (利滚利|利息计入本金)
        - (default|overdue|unpaid) … compound*
        - interest on (unpaid |overdue |)interest
        - (in addition to|as well as) ~ (default interest|late (fee|charge))
      by: [us, them, unstated]
      unless:
        - (择一|不并处|不重复|择其重|合计不|总计不|不计复利)
    preferred:
      mentions:
        - (择一|不并处|不重复计|择其重|从重计|(合计|总计)~不(得|)超过)
        - (only one default|not be compounded)
    covered by: prc-loan-interest
    reason:
      en: The same overdue sum would be charged for several times over, and the total has no ceiling.
      zh: 同一笔款项可被同时计收多项费用，合计成本没有上限。
    note:
      en: One overdue sum should bear one default charge.
      zh: 同一笔款项不宜重复计收罚息、复利和违约金。
    wording:
      heading:
        en: Default Charges
        zh: 违约费用
      add:
        en: Despite anything else in <contract>, only one default charge applies to any sum, on the overdue amount alone and without compounding.
        zh: 无论其他条款如何约定，就同一笔款项，罚息、复利和违约金仅按其中最高的一项计收，不重复计算。
    examples:
      fail:
        - <us>逾期的，除支付罚息外，还应支付违约金。
        - Overdue interest is compounded weekly.
      pass:
        - <us>逾期的，应支付罚息。
        - Overdue sums bear simple interest.

  loan-uncommitted:
    title:
      en: The lender need not lend
      zh: 贷款方可自行决定不放款
    provision: [payment, scope]
    protects: borrower
    severity: high
    about:
      says:
        - (有权|可以|可)~(自行|单方|随时|根据~(资金|规模|政策|情况)|视)…(放款|发放|额度)
        - (是否|何时)(放款|发放)~由<them>
        - (视为|即)~自动取消
        - (may|right to) … (decline|refuse|cancel|withhold) … (advance*|lend|loan|facility|commitment) … (discretion|reason|at any time)
        - (advance*|loan*|drawing*) … <them>'s (sole |absolute |)discretion
        - (uncommitted|no obligation to (lend|advance|make))
      unless:
        - (违约|违反|挪用)
        - (default)
    preferred: absent
    reason:
      en: We may commit to spending, give security and pay fees, and still not get the money.
      zh: 我方已提供担保并安排用款，却可能得不到借款，且无从追责。
    note:
      en: Once the conditions are met, the loan should be made available.
      zh: 放款条件满足后，贷款方应按约放款。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall advance the loan once the stated conditions are met, unless a default is continuing.
        zh: 但<them>拒绝放款或取消额度前，应书面通知<us>并给予十五日的宽限期；<us>已满足放款条件且没有违约的，<them>应予放款。
    examples:
      fail:
        - <them>有权根据资金情况决定是否放款。
        - <them> may decline to advance the loan without giving a reason.
      pass:
        - <us>违约的，<them>有权随时停止发放借款。
        - <them> shall advance the loan on request.

  loan-late-funding:
    title:
      en: The lender does not answer for late funding
      zh: 贷款方迟延放款没有责任
    provision: [payment, liquidated-damages, cap-on-liability]
    protects: borrower
    severity: medium
    types: loan
    preferred:
      mentions:
        - (未|不|迟延|逾期|延迟|延期)~(发放|放款|提供|出借|供应|交付|拨付)…(违约金|赔偿|责任)
        - (按期|按时|按额|及时)…(提供|发放|供应)…违约金
        - 因<them>~(责任|原因)…违约金
        - (已|已经)~(收到|交付|出借)~(借款|款项)
    reason:
      en: If the money comes late we have no agreed remedy, though every delay of ours is penalised.
      zh: 我方逾期须付罚息，对方不按期足额放款却没有对应的责任。
    note:
      en: The lender's duty to fund should carry a remedy too.
      zh: 建议对等约定贷款方迟延放款的责任。
    basis: cn-civil-code 671
    wording:
      heading:
        zh: 迟延放款
      add:
        zh: <them>未按约定的日期和数额提供借款的，应就迟延部分按<contract>的逾期利率向<us>支付违约金；利息自借款实际到账之日起计算。
    examples:
      fail:
        - <them>向<us>提供借款。
      pass:
        - <them>未按期放款的，应支付违约金。

  loan-prepayment:
    title:
      en: No right to repay early
      zh: 没有提前还款的约定
    provision: [repayment, payment]
    protects: borrower
    severity: medium
    types: loan
    preferred:
      mentions:
        - 提前(还款|还本|还贷|结清)
        - <us>~提前(偿还|归还|清偿)
        - (可以|可|允许)提前(偿还|归还)
        - (prepay*|pre-pay*|early repayment|repay ~ early)
    reason:
      en: We could be held to the full term's interest although we can repay or refinance.
      zh: 我方资金充裕或可置换融资时，能否提前还款及如何计息容易发生争议。
    note:
      en: We ask to be able to repay early, with interest to the day of payment.
      zh: 建议明确可以提前还款，并按实际借款期间计息。
    basis: cn-civil-code 677
    wording:
      heading:
        en: Prepayment
        zh: 提前还款
      add:
        en: <us> may prepay all or part of the loan on 10 days' notice, with interest to the day of payment and no other charge.
        zh: <us>提前十日通知<them>的，可以提前偿还全部或部分借款，利息按实际借款期间计算，无须支付违约金。
    examples:
      fail:
        - <us>应于到期日还款。
        - <us> shall repay the loan at maturity.
      pass:
        - <us>可以提前还款。
        - <us> may prepay the loan.

  loan-prepayment-cost:
    title:
      en: Repaying early is barred or costly
      zh: 提前还款受限或须付费
    provision: [repayment, liquidated-damages, payment]
    protects: borrower
    severity: medium
    about:
      mentions:
        - (不得|不能|无权)提前(还|偿还|归还)
        - 提前(还款|偿还|归还|还贷|结清)…((须|应|需)~同意|违约金|补偿金|手续费|全部利息|仍按|不予退还|不退)
        - (may|shall) not ~ prepay
        - (prepay*|early repayment) … (all ~ interest|make-whole|premium|penalty|fee of|consent)
      unless:
        - (无须|无需|不收|免收|不支付|不承担|<them>有权)
        - (without (any |)(premium|penalty|fee|charge)|no (premium|penalty|fee|charge))
    preferred: absent
    fallbacks:
      - name:
          en: a fee of 1%
          zh: 补偿金不超过1%
        wording:
          add:
            en: Notwithstanding the foregoing, <us> may prepay on 30 days' notice by paying accrued interest and a fee of 1% of the sum prepaid, and nothing more.
            zh: 但<us>提前三十日书面通知的，即可提前还款，除按实际期间计算的利息外，仅须支付提前还款金额1%的补偿金。
    reason:
      en: We would be locked into this rate, or pay for money that we no longer have.
      zh: 我方无法通过提前还款降低成本，或须为不再使用的资金付费。
    note:
      en: The borrower should be free to repay early on notice.
      zh: 建议允许借款方经通知后提前还款，并按实际期间计息。
    basis: cn-civil-code 677
    wording:
      add:
        en: Notwithstanding the foregoing, on 30 days' notice <us> may prepay without consent, and on any early repayment owes only interest accrued to that day.
        zh: 但<us>提前三十日书面通知的，即可提前还款，利息按实际借款期间计算，无须支付其他费用。
    examples:
      fail:
        - <us>提前还款的，应支付3%的违约金。
        - <us> may not prepay the loan.
      pass:
        - <us>提前还款的，无须支付违约金。
        - <us> may prepay without penalty.

  loan-fees:
    title:
      en: Fees raise the true cost of the loan
      zh: 利息之外另收费用
    provision: [price, payment, interest]
    protects: borrower
    severity: medium
    about:
      says:
        - (支付|收取|缴纳|交纳|计收)…(服务费|咨询费|顾问费|管理费|手续费|安排费|承诺费|承担费)
        - (服务费|咨询费|顾问费|管理费|手续费|安排费)…(<percent>|一次性|扣除)
        - (such|any) ~ (fees|charges) as <them>
        - (fee|fees) … whether or not ~ (advance*|drawn|loan)
      unless:
        - (律师费|实现债权|提前还款|不收|不得收)
    preferred: absent
    reason:
      en: These sums are interest by another name, and may be due even if nothing is lent.
      zh: 此类费用实为融资成本，未计入利率，也没有总额限制。
    note:
      en: Fees should be stated in full, and relate to money actually lent.
      zh: 各项费用应事先列明，并以实际发放的借款为基础。
    wording:
      add:
        en: Notwithstanding the foregoing, no fee is payable unless its amount or rate is stated in <contract>, nor on any sum that <them> declines to lend.
        zh: 但该费用以<them>实际放款并提供相应服务为前提；<contract>未列明的费用，<us>无须支付。
    examples:
      fail:
        - <us>应另行支付融资服务费。
        - <us> shall pay such administration charges as <them> may set.
      pass:
        - <them>不收取服务费。
        - No fees are payable.

  their-set-off:
    title:
      en: They may take money from our accounts
      zh: 对方可直接从账户扣款
    provision: [set-off, payment]
    protects: [borrower, guarantor]
    severity: medium
    about:
      unless:
        - (提前~通知|事先通知|还款账户|还款专户)
        - (prior notice|due and payable)
      says:
        - (从|在|自|对)(<us>|其|任何)…(账户|帐户|存款)…(扣收|扣划|划扣|划收|扣款|扣除|扣还)
        - (扣收|扣划|划扣|划收)(<us>|其)…(账户|帐户|存款)
        - (may|right to|entitled to|authori*) … (set-off|offset|debit|combine)
    preferred: absent
    reason:
      en: Working capital could be swept without warning, for sums that are disputed or not yet due.
      zh: 扣款没有范围和通知的限制，经营资金可能因有争议或未到期的款项被划走。
    note:
      en: Deductions should be limited to sums that are due, and be notified.
      zh: 扣款应限于到期未付的款项，并及时通知。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may do so only for sums that are due and unpaid, and shall notify <us> promptly.
        zh: 但扣款以到期未付的款项为限，<them>应事先书面通知<us>并提供明细。
    examples:
      fail:
        - <them>有权从<us>的任何账户中直接扣收。
        - <them> may set off any sum against <us>'s accounts.
      pass:
        - <them>经事先通知可从其账户中扣收。
        - <them> may set off sums that are due and payable.

  loan-tight-covenants:
    title:
      en: Ordinary business needs their consent
      zh: 日常经营和融资须经对方同意
    provision: [governance, change-of-control, anti-assignment]
    protects: [borrower, guarantor]
    severity: medium
    about:
      mentions:
        - (未经|非经|须经|应经|征得|取得)<them>~同意…(对外担保|对外投资|借款|举债|融资|分红|分配利润|提供担保|(处置|处分|转让|出售)~资产)
        - (对外担保|对外投资|举债|分红|分配利润|新增~(债务|融资))…<them>~同意
        - 不得~(分红|分配利润|对外担保|对外投资|新增~(债务|融资)|向~(其他|任何)~借款)
        - (shall|will|must|may) not … (incur (any|other)|dispose of any|pay any dividend*|declare ~ dividend*|borrow any)
      unless:
        - (<percent>|重大|无正当理由|不得无理|展期|挪用|用途)
        - (ordinary course|unreasonably|permitted)
    preferred: absent
    reason:
      en: With no threshold and no time for an answer, routine dealings would be a default.
      zh: 没有金额门槛和答复期限，正常的融资和资产处置都可能构成违约。
    note:
      en: The restrictions should leave ordinary business free.
      zh: 限制宜针对重大事项，不应妨碍正常经营。
    wording:
      add:
        en: Notwithstanding the foregoing, this does not restrict the ordinary course of business, and <them> shall not unreasonably withhold or delay consent.
        zh: 但不影响偿债能力的正常经营行为不受此限；需经同意的事项，<them>应在十个工作日内答复，无正当理由不得拒绝。
    examples:
      fail:
        - 未经<them>书面同意，<us>不得对外投资。
        - <us> shall not incur any debt.
      pass:
        - <us>进行重大对外投资应经<them>同意。
        - <us> shall not incur any debt outside the ordinary course of business.

  loan-inspection:
    title:
      en: They may see everything, and need keep nothing secret
      zh: 对方可查阅全部资料却不负保密义务
    provision: [audit-rights, confidentiality]
    protects: [borrower, guarantor]
    severity: low
    about:
      says:
        - (有权|可以|可)~(随时|审查|查阅|检查|调阅)…(一切|全部|所有|任何)~(账|帐|资料|档案)
        - (有权|可以|可)随时~(检查|查阅|审计)
        - 有权~(出席|列席)
        - (may|right to|entitled to) … (at any time|unrestricted) … (inspect|audit|accountants|access|records)
      unless:
        - (保密)
        - (confidential*|reasonable notice)
    preferred: absent
    reason:
      en: Inspections could be constant and at our cost, and what they learn could be passed on.
      zh: 检查的范围和频率不受限制，对方获悉的经营信息也没有保密约束。
    note:
      en: Inspections should be on notice and in confidence.
      zh: 检查应事先通知，所获信息应予保密。
    wording:
      add:
        en: Unless a default is continuing, any inspection shall be on reasonable notice and at <them>'s cost. <them> shall keep what it learns confidential.
        zh: <them>检查前应合理通知，不得妨碍正常经营，并应对获悉的信息保密。
    examples:
      fail:
        - <them>有权查阅<us>的一切账目。
        - <them> may at any time inspect <us>'s books.
      pass:
        - <them>有权查阅<us>的一切账目，但应保密。
        - <them> may at any time on reasonable notice inspect <us>'s books.

  loan-costs:
    title:
      en: We pay all their costs, reasonable or not
      zh: 对方的各项费用全由我方承担
    provision: [indemnity, price]
    protects: [borrower, guarantor]
    severity: low
    about:
      says:
        - (评估|公证|登记|鉴定|保管)…(费用|费)(均|全部|一律|将|)由<us>(承担|负担|支付)
        - (pay|reimburse|indemnify) … all ~ (costs|expenses)
      by: [us, unstated]
      unless:
        - (合理|违约|逾期)
        - (reasonable|properly incurred)
    preferred: absent
    reason:
      en: They choose what to spend and we pay, with no limit.
      zh: 费用由对方决定、我方承担，没有合理性和金额的限制。
    note:
      en: Costs should be reasonable and evidenced.
      zh: 费用应以实际发生的合理支出为限。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> need pay only costs that are reasonable, properly incurred and not due to <them>'s default.
        zh: 但以实际发生且有凭证的合理费用为限，依法应由<them>承担的除外。
    examples:
      fail:
        - 评估、登记等费用均由<us>承担。
        - <us> shall pay all of <them>'s costs.
      pass:
        - 合理的评估费由<us>承担。
        - <us> shall pay all reasonable costs.

  loan-gross-up:
    title:
      en: We would pay the lender's own taxes
      zh: 我方须负担贷款方自身的税款
    provision: [invoice-and-tax, payment]
    protects: borrower
    severity: medium
    about:
      mentions:
        - (gross up|gross-up|grossed up|additional amounts) … tax*
        - <them>~(所得税|税款|税费)~由<us>
      unless:
        - (excluded tax*|other than ~ tax*|except ~ tax*|excluding ~ tax*)
    preferred: absent
    reason:
      en: Tax on the lender's profits would be added to what the loan costs us.
      zh: 贷款方就利息收入应缴的税款被转嫁给我方，实际成本高于约定利率。
    note:
      en: Each party should bear the tax on its own income.
      zh: 各方应自行承担其所得的税款。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> need not bear any tax on <them>'s own income or profits.
        zh: 但<them>就其所得应缴纳的税款由其自行承担。
    examples:
      fail:
        - <us> shall gross up every payment for any tax.
        - <them>的所得税由<us>承担。
      pass:
        - <us> shall gross up payments for tax other than income tax.
        - 税费由双方各自承担。

  loan-vague-covenant:
    title:
      en: We promise what we cannot measure or control
      zh: 承诺没有客观标准
    provision: [warranty, termination]
    protects: borrower
    severity: medium
    about:
      mentions:
        - (maintain|keep) … (satisfactory|acceptable) to <them>
        - (represents|warrants) … (each day|every day|at all times) … (forecast*|in (every|all) respect*|no dispute)
        - (保持|维持|达到)~<them>(满意|认可)的~(财务|经营|水平|指标)
      unless:
        - (material respects|reasonably satisfactory)
    preferred: absent
    reason:
      en: We could be in default at any time without knowing it.
      zh: 是否达标全凭对方判断，我方随时可能在不知情时违约。
    note:
      en: The promise should be objective and limited to what is material.
      zh: 承诺应有客观标准，并限于重大事项。
    wording:
      add:
        en: Notwithstanding the foregoing, this is breached only by a matter that materially impairs <us>'s ability to repay.
        zh: 但仅在对<us>的偿债能力产生重大不利影响时，方构成违约。
    examples:
      fail:
        - <us> shall maintain a net worth satisfactory to <them>.
        - <us>应保持<them>满意的财务状况。
      pass:
        - <us> shall maintain a net worth of $1,000,000.
        - <us>的资产负债率不高于70%。

  sole-discretion:
    title:
      en: Their record of the debt is final
      zh: 欠款金额以对方记录为准
    provision: [dispute-resolution, payment]
    protects: [borrower, guarantor]
    severity: low
    about:
      mentions:
        - (certificate|determination|statement|records|calculation) … (conclusive|final and binding)
        - 以<them>~(记录|记载|凭证|账目|计算|核算|确认)~为准
        - <them>~(记录|凭证|账目)…(确定|最终|终局)~(证据|依据)
      unless:
        - (absent|absence of|save for|except|unless) ~ error
        - (相反证据|明显错误|除非)
      not with:
        - <us>('s|') ~ (certificate*|determination*|statement*|records|calculation*)
    preferred: absent
    reason:
      en: We could not dispute a wrong balance, even with proof.
      zh: 即使对方记账有误，我方也难以提出异议。
    note:
      en: The record should yield to proof of error.
      zh: 有相反证据的，应允许更正。
    wording:
      change:
        '[even in the case of] manifest error': except in the case of
      add:
        en: Notwithstanding the foregoing, <us> may show that it is wrong.
        zh: 但<us>有相反证据的除外。
    examples:
      fail:
        - <them>'s certificate of the amount owing is conclusive.
        - 欠款金额以<them>的记录为准。
      pass:
        - <them>'s certificate is conclusive absent manifest error.
        - 欠款金额以双方对账为准。
        - <us>'s certificate of its turnover is conclusive.

  loan-disclosure:
    title:
      en: They may pass our information to anyone
      zh: 对方可任意披露我方信息
    provision: [confidentiality, anti-assignment]
    protects: [borrower, guarantor]
    severity: medium
    about:
      says:
        - (may|right to|entitled to) … disclose … (anyone|any (person|third party))
        - (有权|可以|可)…(公开|披露|公布|曝光|告知)…(亲友|亲属|家人|单位|媒体|任何第三|社会)
        - (有权|可以|可)~(向|通过)~(亲友|亲属|媒体|任何第三|社会)…(公开|披露|公布|催收|公告)
      by: them
      unless:
        - (confidential basis|in confidence|required by law)
        - 保密
    preferred: absent
    reason:
      en: Our finances could reach competitors or the public.
      zh: 我方的财务和个人信息可能被公开或提供给无关第三人。
    note:
      en: Disclosure should be limited to those who need the information.
      zh: 信息披露应限于法律要求和实现债权所必需的范围。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may disclose information only as the law requires, or in confidence to its advisers and assignees.
        zh: 但披露以法律要求或实现债权所必需的范围为限，且不得向无关第三人披露。
    examples:
      fail:
        - <them> may disclose information about <us> to any person.
        - <them>有权通过媒体公开<us>的欠款信息。
      pass:
        - <them> may disclose information to any person as required by law.
        - <them>不得向任何第三方披露<us>的信息。

  security-forfeit:
    title:
      en: The security simply becomes the creditor's on default
      zh: 约定担保财产直接归债权人（流押、流质）
    provision: security
    protects: [borrower, guarantor, lender, creditor]
    severity: high
    about:
      says:
        - (抵押|质押|质物|担保物|担保财产)…(归|属于|转归|转移给|过户给|过户至)~(所有|名下)
        - (自动|直接|即|无条件)~取得~所有权
        - (不能|未能|未按|逾期|到期不|无力)~(还|清偿|偿)…(房屋|房产|车辆|股权|财产|资产)~(归~所有|直接抵|无条件过户)
        - (collateral|pledged|charged|mortgaged) … (become* the (absolute |)property of|be forfeited to|vest absolutely in)
        - (不能|未能|未按|逾期|到期不|到期未|无力)~(还|清偿|偿)…(厂房|设备|土地|商铺|房屋|房产|车辆|股权)~(归~所有|抵偿全部|过户)
      unless:
        - (折价|拍卖|清算|评估|剩余|余额|超过~部分|孳息|保证|承诺|声明)
        - (surplus|fair (market |)value)
    preferred: absent
    reason:
      en: 'The clause is unlikely to be enforced as written: the creditor gets only priority in the proceeds. If acted on, the owner loses any value above the debt.'
      zh: 该约定不发生所有权转移的效力，债权人只能就担保财产优先受偿；若照此履行，担保人将损失超出债务的价值。
    note:
      en: Security should be realised at market value, with any surplus returned.
      zh: 建议改为依法折价、拍卖或变卖后优先受偿，多退少补。
    basis:
      - cn-civil-code 401
      - cn-civil-code 428
    wording:
      add:
        en: Notwithstanding the foregoing, the security shall be taken or sold only at its fair market value, and any surplus over the debt returned to its owner.
        zh: 但担保财产应依法折价、拍卖或变卖，所得价款用于清偿债务，超出部分返还担保人，不足部分由债务人清偿。
    examples:
      fail:
        - 到期未还款的，抵押物归债权人所有。
        - On default the collateral shall become the property of the lender.
      pass:
        - 到期未还款的，债权人可就抵押物拍卖价款优先受偿。
        - On default the lender may sell the collateral.

  security-sale-price:
    title:
      en: They may sell the security at any price
      zh: 对方可自行定价处分担保财产
    provision: security
    protects: [borrower, guarantor]
    severity: high
    about:
      says:
        - (自行|随意|任意|单方|直接|自由地)~(处分|处置|处理|变卖|出售|转让)~(抵押|质押|质物|担保|资产|股权|财产)
        - (有权|可以|可)~(自行|随意|任意|单方)(处分|处置|处理|变卖|出售)
        - (处分|处置|变卖|折价)~(价格|方式)~由<them>~(确定|决定)
        - (sell|dispose of|realise|realize) … (whatever price|any price|such price|price ~ (thinks|deems|sees) (fit|proper)|to itself|including itself)
      by: [them, unstated]
      unless:
        - (评估|市场价|公允|未经|擅自)
        - (commercially reasonable|market value|best price)
    preferred: absent
    reason:
      en: The assets could go for far less than their worth, leaving us with the shortfall.
      zh: 无须评估或公开竞价，担保财产可能被低价处分，差额仍由我方承担。
    note:
      en: A sale should be at market value, with an account of the proceeds.
      zh: 处分担保财产应参照市场价格，并返还余款。
    basis:
      - cn-civil-code 410
      - cn-civil-code 413
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall give 10 days' notice of any sale, take reasonable care to obtain the market value, and pay over any surplus.
        zh: 但处分前应书面通知<us>，价格应经双方认可的机构评估或通过公开拍卖确定，清偿后的余款应予返还。
    examples:
      fail:
        - <them>有权自行处置抵押物。
        - <them> may sell the assets at any price.
      pass:
        - <them>有权按评估价自行处置抵押物。
        - <them> may sell the assets at such price as is commercially reasonable.

  security-all-moneys:
    title:
      en: The security covers every debt, or every asset, without limit
      zh: 担保的债务或财产没有限额
    provision: [security, cap-on-liability]
    protects: [borrower, guarantor]
    severity: high
    about:
      mentions:
        - (现在|现有|现时|目前|已经)~(将来|未来|今后|以后)…(债务|债权|资产|财产|存款)
        - (一切|全部|所有)(资产|财产|收入)…(抵押|质押|抵压)
        - 担保…(其他|其它)(一切|任何|所有)债务
        - all (moneys|monies|present and future (debts|liabilities|obligations|indebtedness))
        - (obligations|liabilities|indebtedness) … (now or hereafter|now existing or|present or future)
    preferred:
      mentions:
        - 最高(债权|本金|担保|保证|)(额|限额|余额)…(<amount>|元)
        - (担保|保证)责任~(不超过|为限)
        - (liability|amount recoverable|amount secured|guarantee) … (not exceed|limited to|capped)
    reason:
      en: We cannot tell how much is at stake, and nothing would be left to offer another lender.
      zh: 担保没有最高额，责任无法预计，也将妨碍我方另行融资。
    note:
      en: The security should be tied to this debt.
      zh: 担保宜限于本次债务，并与其金额相当。
    wording:
      add:
        en: Notwithstanding the foregoing, the security and any guarantee extend only to the debt that is agreed at the date of signing, with its interest and reasonable costs of enforcement.
        zh: 但担保责任以<contract>载明的主债权及其利息、实现债权的合理费用为限；担保财产的价值明显超过债务的，<us>有权要求解除超出部分的担保。
    examples:
      fail:
        - <us>为债务人现在及将来的全部债务提供担保。
        - The charge secures all moneys owed on any account.
      pass:
        - <us>为本笔借款提供担保。
        - The charge secures all moneys owed, but the amount secured shall not exceed $50,000.

  security-personal:
    title:
      en: Owners or directors must stand behind the debt personally
      zh: 股东或高管须以个人财产担保
    provision: security
    protects: borrower
    severity: high
    about:
      says:
        - (法定代表人|实际控制人|股东|配偶|董事)…(无限连带|个人~(财产|资产)~(担保|保证|责任))
        - (director*|shareholder*|owner*|principal*|founder*) … personal* guarant*
      unless:
        - (为限|不超过)
        - (limited to|not exceed|capped)
    preferred: absent
    reason:
      en: The company's debt would reach people's homes and savings.
      zh: 公司债务将及于个人和家庭财产，有限责任失去意义。
    note:
      en: We ask that any personal guarantee be dropped or limited.
      zh: 建议取消个人担保，或为其设定限额。
    examples:
      fail:
        - <us>的实际控制人承担无限连带责任。
        - Each director shall give a personal guarantee.
      pass:
        - <us>以厂房提供抵押。
        - Each director shall give a personal guarantee limited to $10,000.

  security-on-request:
    title:
      en: They may ask for more security at will
      zh: 对方可任意要求追加担保
    provision: security
    protects: [borrower, guarantor]
    severity: medium
    about:
      says:
        - (有权|可以|可)(随时|根据需要|视情况)~要求~(追加|增加|补充|另行提供|更换)~(担保|抵押|保证)
        - (further|additional) (security|collateral) as <them> ~ (ask*|require*|request*)
      unless:
        - (减少|贬值|毁损|灭失)
        - (reasonabl*|falls below)
    preferred: absent
    reason:
      en: A demand that we cannot meet would itself be a default.
      zh: 追加担保没有客观条件，我方无法满足即构成违约。
    note:
      en: More security should be due only if the existing security loses value.
      zh: 追加担保应以原担保价值明显减少为前提。
    wording:
      add:
        en: Notwithstanding the foregoing, further security is due only to make up a material fall in the value of the existing security.
        zh: 但追加担保以原担保价值明显减少为前提，并以减少的价值为限。
    examples:
      fail:
        - <them>有权随时要求<us>追加担保。
        - <us> shall give such further security as <them> may require.
      pass:
        - 抵押物价值减少的，<them>有权随时要求追加担保。
        - <us> shall give such further security as <them> may reasonably require.

  security-release:
    title:
      en: Nothing obliges them to release the security
      zh: 清偿后没有解除担保的义务
    provision: [security, post-termination-services]
    protects: [borrower, guarantor]
    severity: medium
    preferred:
      mentions:
        - (注销|涂销|解除|撤销)~(登记|抵押|质押)
        - (抵押|质押|登记)~(注销|涂销|解除)
        - (清偿|还清|偿还|付清)…(返还|退还|交还|归还|退回|发还)~(质物|质押|抵押|权利|证|单据)
        - (清偿|还清|付清)…(质物|抵押物|证件|证书|凭证|单据)~(返还|退还|交还|归还|退回)
        - (release*|discharge*|reassign*|termination statement*) … (security|collateral|charge*|mortgage|lien*|pledge*)
        - (security|collateral|charge*|mortgage|lien*|pledge*) … (released|discharged|terminate*)
    reason:
      en: After the debt is paid, the assets could stay encumbered and their title papers withheld.
      zh: 债务还清后，登记不注销、权属凭证不返还，财产仍无法处分或再融资。
    note:
      en: The security should be released promptly once the debt is paid.
      zh: 请约定债务清偿后注销登记、返还凭证的期限。
    wording:
      heading:
        en: Release
        zh: 担保解除
      add:
        en: Within 10 days after the secured debt is paid, <them> shall release all security and guarantees and return any documents of title.
        zh: 被担保的债务清偿后十日内，<them>应协助办理担保注销登记，并返还其占有的担保财产和权属凭证。
    examples:
      fail:
        - <us>以房产提供抵押。
        - <us> grants a mortgage over its land.
      pass:
        - 还清后<them>应办理抵押注销登记。
        - On repayment <them> shall release the mortgage.
    only if:
      - (抵押人|出质人)~(应|同意|保证|自愿|愿)
      - (抵押给|质押给)
      - (以|将|用)…(提供|作为|设定|设立|作|充当)~(抵押|质押)
      - (抵押|质押)(物|财产|品)(清单|的名称|名称|为|:)
      - 质物为
      - (grants|creates|pledges|charges|mortgages) … (security interest|mortgage|charge|collateral)
      - (mortgaged property|pledged (shares|goods|property)|collateral (is|means|consists))
      - (grant|secured by) … (charge*|mortgage|security interest)
      - (保管|清点|占管|占有)~抵押(物|财产|品)
      - 抵押(物|财产|品)(仍|)由
      - (订立|签订)本抵押(合同|协议)

  pledge-custody:
    title:
      en: They do not answer for what is pledged to them
      zh: 未约定质权人的保管责任
    provision: [security, indemnity]
    protects: [borrower, guarantor]
    severity: medium
    only if:
      - (质物|动产质押)
      - (pledged goods|pledged property)
    preferred:
      mentions:
        - (妥善保管|保管不善|保管义务)
        - (reasonable care|safe custody|safekeeping)
    reason:
      en: If the goods are lost or damaged in their hands, we would have to argue over who pays.
      zh: 质物在对方占有期间毁损或被使用的，责任不够明确。
    note:
      en: The holder should take care of what is pledged.
      zh: 请明确质权人的保管和赔偿责任。
    basis: cn-civil-code 432
    wording:
      heading:
        en: Custody
        zh: 质物保管
      add:
        en: <them> shall take reasonable care of the pledged property, shall not use it, and is liable for loss caused by its failure to do so.
        zh: <them>应妥善保管质物，不得擅自使用或处分；因保管不善致使质物毁损、灭失的，应承担赔偿责任。
    examples:
      fail:
        - <us>将质物交给<them>。
        - <us> shall deliver the pledged goods.
      pass:
        - <them>应妥善保管质物。
        - <them> shall take reasonable care of the pledged goods.

  guarantee-first-call:
    title:
      en: We can be pursued before the debtor
      zh: 我方承担连带责任，可被直接追索
    provision: security
    protects: guarantor
    severity: medium
    about:
      says:
        - 连带(责任|保证|清偿|承担|偿还)
        - 放弃~先诉抗辩
        - (primary obligor|principal (debtor|obligor)|guarant* of payment and not|jointly and severally)
        - (need not|without first|not (be |)(required|obliged) to) ~ (proceed*|pursu*|exhaust*|enforc*|demand*)
        - 见索即付
      by: [us, unstated, them]
    preferred: absent
    reason:
      en: The creditor may come straight to us, leaving the debtor and its assets untouched.
      zh: 债务一到期，债权人即可不向债务人追索而直接要求我方清偿。
    note:
      en: We ask that the debtor be called on first.
      zh: 建议先向债务人主张，不足部分再由保证人承担。
    basis: cn-civil-code 687
    examples:
      fail:
        - <us>提供连带责任保证。
        - <us> is liable as primary obligor.
      pass:
        - <us>提供一般保证。
        - <us> guarantees collection only.
    wording:
      add:
        en: Notwithstanding the foregoing, <them> shall first demand payment from the debtor in writing and allow it 30 days to pay.
        zh: 但<them>应先书面催告债务人，债务人在三十日内仍未清偿的，方可要求<us>承担责任。

  guarantee-cap:
    title:
      en: What we guarantee has no ceiling
      zh: 担保责任没有最高限额
    provision: [security, cap-on-liability]
    protects: guarantor
    severity: high
    about:
      mentions:
        - (担保|保证)(的|责任的|责任|)范围
        - (guarantees|guaranty|guarantee) … (all|any|payment|performance|obligations)
    preferred:
      mentions:
        - 最高(债权|担保|保证|)(额|限额|余额)…(<amount>|元)
        - (担保|保证)责任…(不超过|为限)
        - (liability|amount recoverable|guarantee|guaranty) … (not exceed|limited to|capped)
    reason:
      en: Interest, penalties and costs can take the claim far above the principal that we meant to stand behind.
      zh: 利息、罚息、违约金和各项费用不断累积，担保责任可能远超本金。
    note:
      en: We ask for a ceiling on the guarantor's liability.
      zh: 建议为担保责任设定最高限额。
    basis: cn-civil-code 691
    wording:
      heading:
        en: Limit of Guarantee
        zh: 担保限额
      add:
        en: <us>'s total liability shall not exceed the original principal of the guaranteed debt and twelve months' interest on it.
        zh: 无论其他条款如何约定，<us>承担的担保责任以主债权本金及按主合同正常利率计算的十二个月利息为限。
    examples:
      fail:
        - 保证范围包括本金、利息、违约金及一切费用。
        - <us> guarantees all obligations of the debtor.
      pass:
        - 保证范围为本息，担保责任以100万元为限。
        - <us> guarantees payment, but its liability shall not exceed $10,000.
    required: true
    only if:
      - (主合同|保证人|保证方|担保人|担保方|保证责任|债务人|保证范围|担保范围)
      - guarant*

  guarantee-changes:
    title:
      en: The debt can be changed without us
      zh: 主债务变更无须我方同意
    provision: [security, amendment]
    protects: guarantor
    severity: high
    about:
      mentions:
        - (变更|修改|展期|延期|延长|调整|增加|借新还旧)…(无需|无须|不必|不需|不用|毋须)~(同意|通知)
        - (无需|无须|不必|不需)~(同意|通知)…(变更|修改|展期|延长)
        - (变更|修改|展期|延期|借新还旧)…(仍|继续)~(承担~(保证|担保)|有效)
        - (保证|担保)(责任|义务|书|)~不(因|受)…(变更|修改|展期|延期|宽限)
        - (without|no) ~ (notice|consent) … (amend*|var*|extend*|increas*|renew*|modif*)
        - (amend*|vary|extend*|increas*|renew*|modif*) … without ~ (notice|consent)
        - not ~ (affected|discharged|released|impaired) by … (amend*|variation*|extension*|increase*|modif*)
      unless:
        - (加重|经<us>~同意|征得<us>)
        - (increases <us>'s)
    preferred: absent
    reason:
      en: The creditor and the debtor could raise the amount or the rate, or extend the term, at our risk.
      zh: 债权人与债务人可自行增加金额、提高利率或延长期限，加重的部分仍由我方担保。
    note:
      en: A change that adds to the guarantor's burden should need its consent.
      zh: 加重担保责任的变更应经担保人书面同意。
    basis: cn-civil-code 695
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is not liable for any increase or extension to which it has not agreed in writing.
        zh: 但未经<us>书面同意而加重债务或延长期限的，<us>仍仅按原约定的范围和期间承担责任。
    examples:
      fail:
        - 主合同变更的，无需征得保证人同意。
        - <them> may extend the loan without notice to <us>.
      pass:
        - 主合同变更须经<us>书面同意。
        - <them> may extend the loan only with <us>'s consent.

  guarantee-independent:
    title:
      en: We stay liable even if the debt is void
      zh: 主合同无效时我方仍须担责
    provision: security
    protects: guarantor
    severity: high
    about:
      mentions:
        - (独立于|不受|不因)主合同
        - 主合同~(无效|被撤销)…(仍|不影响|继续)
        - (invalid*|unenforceab*|illegal*|void) … (not ~ (affect|discharge|release)|remain* liable|nevertheless)
        - (regardless of|notwithstanding|irrespective of|not ~ (affected|discharged) by) … (invalid*|unenforceab*|validity)
      unless:
        - (any provision|severab*|remaining provisions)
    preferred: absent
    reason:
      en: We could be asked to pay what the debtor itself does not owe.
      zh: 该约定试图排除担保的从属性，债务人无须承担的债务也可能向我方主张。
    note:
      en: A guarantee should go no further than the debt.
      zh: 担保责任应从属于主债务，不应超出债务人的责任。
    basis:
      - cn-civil-code 388
      - cn-security-interp 3
    examples:
      fail:
        - 本合同的效力独立于主合同。
        - <us> is liable regardless of the invalidity of the loan.
      pass:
        - 本合同是主合同的从合同。
        - <us> guarantees the loan.
    wording:
      add:
        en: Notwithstanding the foregoing, <us> is never liable for more than the debtor lawfully owes.
      replace:
        zh: <us>的担保从属于主合同；主合同无效的，<us>仅依法按其过错承担相应责任。

  guarantee-defences:
    title:
      en: We give up our defences, or the benefit of other security
      zh: 我方放弃抗辩或物保优先的利益
    provision: security
    protects: guarantor
    severity: medium
    about:
      mentions:
        - 放弃…抗辩
        - (无论|不论)…(其他|其它|物的)担保
        - (放弃|变更|解除)~(抵押|质押|其他担保|担保物权)…(不免除|不减免|不影响|仍)
        - (无需|无须|不必)先~(担保物|抵押|物的担保|其他担保)
        - waives … (defen*|marshal*)
        - (release*|impair*) ~ (collateral|other security|any security) … (not ~ (affect|discharge|release)|without affecting)
    preferred: absent
    reason:
      en: The creditor could let the debtor's own security go and collect from us, even on a claim that the debtor could resist.
      zh: 债权人可放着债务人的物保不用甚至放弃，转而向我方全额追索，我方也不能援引债务人的抗辩。
    note:
      en: The guarantor should keep the debtor's defences and the benefit of its security.
      zh: 担保人应保留债务人的抗辩，债务人自己提供的物保应先行实现。
    basis: cn-civil-code 392
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may raise any defence that the debtor has, and is released so far as <them> gives up other security.
        zh: 但<us>仍可主张债务人享有的抗辩；<them>放弃债务人提供的物的担保的，<us>在相应范围内免责。
    examples:
      fail:
        - <us>放弃一切抗辩权。
        - <us> waives all defenses.
      pass:
        - <us>享有债务人的抗辩权。
        - <us> keeps all defenses.

  guarantee-long-period:
    title:
      en: The guarantee lasts long after the debt falls due
      zh: 保证期间过长
    provision: [security, expiration-date]
    protects: guarantor
    severity: medium
    about:
      says:
        - 保证期(间|限)…(届满|到期)…<period>
        - (guarantee|guaranty) … <period> after … (maturity|due)
    preferred:
      months: at most 24
    fallbacks:
      - months: at most 36
    reason:
      en: The contingent debt stays on our books for years, while our recourse against the debtor fades.
      zh: 或有负债长期存在，时间越久越难向债务人追偿。
    note:
      en: We propose a shorter period.
      zh: 建议适当缩短保证期间。
    basis: cn-civil-code 692
    examples:
      fail:
        - 保证期间为主债务履行期限届满之日起五年。
        - This guarantee ends five years after the maturity date.
      pass:
        - 保证期间为主债务履行期限届满之日起一年。
        - This guarantee ends one year after the maturity date.

  guarantee-recourse:
    title:
      en: Our recourse against the debtor is not secured
      zh: 没有追偿和反担保的安排
    provision: [security, indemnity]
    protects: guarantor
    severity: medium
    only if:
      - (保证人|保证方|担保人|担保方|保证责任|主合同)
      - (guarant*)
    preferred:
      mentions:
        - (反担保|追偿|代位)
        - (subrogat*|counter-indemn*|counter-guarant*|reimburse*|recourse)
    reason:
      en: If we pay, we hold only an unsecured claim on a debtor who has already failed. Ask it for counter-security before signing.
      zh: 代偿后我方只有对债务人的普通债权，宜在签约前要求债务人提供反担保。
    note:
      en: After payment the guarantor should succeed to the creditor's rights.
      zh: 请明确担保人代偿后的追偿权，并协助移交债权资料。
    basis: cn-civil-code 700
    wording:
      heading:
        en: Recourse
        zh: 追偿
      add:
        en: Once the debt is paid, <us> succeeds to <them>'s rights and security against the debtor, and <them> shall hand over what is needed to enforce them.
        zh: <us>承担担保责任后，有权向债务人追偿，并享有<them>对债务人的担保权利；<them>应出具代偿证明并移交有关债权资料。
    examples:
      fail:
        - <us>作为保证人提供担保。
        - <us> guarantees the loan.
      pass:
        - 保证人代偿后有权追偿。
        - The guarantor is subrogated to the lender's rights.

  guarantee-default-notice:
    title:
      en: We need not be told of the debtor's default
      zh: 债务人违约时无须通知我方
    provision: [notices, security]
    protects: guarantor
    severity: low
    only if:
      - (保证人|保证方|担保人|担保方|保证责任|主合同)
      - (guarant*)
    preferred:
      mentions:
        - <them>~(应|须)~(通知|告知)<us>
        - <them> (shall|will|must) ~ (notify|inform|give ~ notice)
    reason:
      en: Interest could run for months before we learn of it and can act against the debtor.
      zh: 我方无法及时得知逾期情况，罚息持续累积，也错过向债务人采取措施的时机。
    note:
      en: Please tell the guarantor promptly of any default.
      zh: 债务人违约时，请及时通知担保人。
    wording:
      heading:
        en: Notice of Default
        zh: 违约通知
      add:
        en: <them> shall notify <us> within 15 days after the debtor misses a payment.
        zh: 债务人未按期清偿的，<them>应在十五日内书面通知<us>。
    examples:
      fail:
        - <us>作为保证人提供担保。
        - <us> guarantees the loan.
      pass:
        - 债务人逾期的，<them>应及时通知<us>承担保证责任。
        - <them> shall notify <us> of any default under the guaranteed loan.

  guarantee-own-penalty:
    title:
      en: A penalty on top of the guaranteed debt
      zh: 担保责任之外另设违约金
    provision: [liquidated-damages, security]
    protects: guarantor
    severity: medium
    only if:
      - (保证人|保证方|担保人|担保方|保证责任|主合同)
    about:
      says:
        - <us>~(未|不|违反|逾期|违约)…(支付|承担|偿付)~违约金
    preferred: absent
    reason:
      en: We would owe more than the debtor does, and could not recover the excess from it.
      zh: 我方的责任将超出主债务，超出部分也无法向债务人追偿。
    note:
      en: The guarantor's liability should not exceed the debtor's.
      zh: 担保人的责任不应超出债务人应承担的范围。
    basis: cn-security-interp 3
    wording:
      add:
        zh: 但<us>承担的全部责任不超过债务人应承担的责任范围。
    examples:
      fail:
        - <us>未履行保证责任的，应另行支付10%的违约金。
      pass:
        - <us>在主债务范围内承担保证责任。

  security-debt-unclear:
    title:
      en: The secured debt is not identified
      zh: 被担保的主债权不明确
    provision: [security, scope]
    protects: [guarantor, creditor]
    severity: medium
    types: other
    preferred:
      mentions:
        - (主合同|主债权|主债务|借款合同|贷款合同|被担保~债权)…(编号|号|金额|数额|本金|<amount>|元)
        - (编号|号)…(借款|贷款|授信|买卖)~(合同|协议)
        - (借款|贷款|本金)(金额|数额|总额)
        - (loan|facility|credit|lease|supply) (agreement|contract) … (dated|<date>)
        - (principal|loan|note) … <amount>
    reason:
      en: Without the debt's source, amount and due date, there will be argument over what is secured, and until when.
      zh: 主合同、债权金额和履行期限没有写明，担保的范围和起算点都会发生争议。
    note:
      en: Please identify the main contract, and the debt's amount and due date.
      zh: 请写明主合同及被担保债权的种类、数额和履行期限。
    basis: cn-civil-code 400
    examples:
      fail:
        - <us>与<them>就欠款的担保达成协议。
        - <us> and <them> agree to a guarantee.
      pass:
        - 被担保的主债权本金为100万元。
        - This guarantees a loan of $100,000.

  loan-unsecured:
    title:
      en: The loan is unsecured
      zh: 借款没有担保
    provision: security
    protects: lender
    severity: high
    types: loan
    preferred:
      mentions:
        - (担保|抵押|质押|保证人|保证方|保证单位|连带)
        - (guarant*|collateral|security|secured|mortgage|pledge*|charge over)
    reason:
      en: If the borrower fails, we rank with every other creditor.
      zh: 借款方无力偿还时，我方只是普通债权人，没有可优先受偿的财产或其他还款来源。
    note:
      en: We ask for a guarantee or other security.
      zh: 建议提供保证、抵押或质押担保。
    examples:
      fail:
        - <us>向<them>提供借款。
        - <us> shall lend the money to <them>.
      pass:
        - <them>以房产抵押担保。
        - The loan is secured by a mortgage.

  loan-acceleration:
    title:
      en: We cannot call in the loan when the borrower falters
      zh: 欠息或资信恶化时不能提前收贷
    provision: [termination, repayment]
    protects: lender
    severity: high
    types: loan
    preferred:
      mentions:
        - (提前到期|立即到期|加速到期)
        - (欠息|未按~(还|偿|付)|不按~(还|偿|付)|逾期|恶化|亏损|破产|下列|以下|如下|违约行为|违反本)…(提前收回|提前收贷|提前偿还|提前归还|提前清偿|解除(本|)合同)
        - (提前收回|提前偿还|提前清偿)…(欠息|恶化|破产|未按~(还|付))
        - (accelerat*|immediately (due|payable|repayable)|due and payable|on demand|call in)
    reason:
      en: We would have to wait for maturity while interest goes unpaid and the assets go elsewhere.
      zh: 借款方欠息、经营恶化或担保减损时，我方只能等到期后再追索。
    note:
      en: We ask for the usual events of default.
      zh: 建议补充借款提前到期的情形。
    basis: cn-civil-code 673
    wording:
      heading:
        en: Acceleration
        zh: 提前到期
      add:
        en: <us> may declare the loan due at once if <them> is 15 days late with any payment, does not remedy another material breach within 30 days after notice, or becomes insolvent.
        zh: <them>未按期支付本息超过十五日、挪用借款、提供虚假资料、经营状况严重恶化，或担保明显减损而未补足的，<us>有权停止放款，并宣布全部借款提前到期。
    examples:
      fail:
        - <them>应于到期日还款。
        - <them> shall repay at maturity.
      pass:
        - <them>欠息的，<us>有权宣布借款提前到期。
        - On default the loan is immediately due.

  loan-rate-unclear:
    title:
      en: The interest rate is not stated
      zh: 利率没有写明
    provision: interest
    protects: [lender, borrower]
    severity: medium
    types: loan
    preferred:
      mentions:
        - (利率|利息|月息|年息|日息)…(<percent>|lpr|贷款市场报价|基点|%|‰|千分之|百分之)
        - (月息|年息|利息|利率)~(分|厘)
        - <percent>~(利率|利息|计息)
        - (无息|不计息|不计利息|不收取利息|免息)
        - interest … (<percent>|sofr|sonia|euribor|prime|base rate|per cent|percent)
        - <percent> … interest
        - (interest-free|no interest|without interest)
    reason:
      en: With no rate or benchmark, the interest will be disputed, and may be held to be none.
      zh: 没有具体利率、定价基准和结息方式；约定不明的，可能被认定为没有利息或另按市场利率确定。
    note:
      en: Please state the yearly rate and when interest is paid.
      zh: 请写明年利率、计息起点和结息方式。
    basis: cn-civil-code 680
    examples:
      fail:
        - 利息按银行现行利率计算。
        - The loan bears interest at the usual rate.
      pass:
        - 借款年利率为4%。
        - The loan bears interest at 6% a year.
    about:
      mentions:
        - (利率|利息)
        - interest
    required: true

  loan-default-interest:
    title:
      en: No stated rate for late repayment
      zh: 逾期利率没有写明
    provision: [late-payment, interest, liquidated-damages]
    protects: lender
    severity: medium
    types: loan
    preferred:
      mentions:
        - (逾期|未按期|不按期|未按时|迟延|到期未|到期不)…(<percent>|%|‰|倍|万分之|千分之)
        - (罚息|逾期利息)…(<percent>|倍)
        - (overdue|late|default|unpaid|past due) … (<percent>|default rate|per cent)
        - <percent> … (overdue|late|unpaid)
    reason:
      en: Late repayment would cost the borrower little or nothing more.
      zh: 逾期没有明确的计息标准，借款方拖延还款几乎不增加成本。
    note:
      en: We propose a stated rate on overdue sums.
      zh: 建议写明逾期利息的标准。
    basis: cn-civil-code 676
    wording:
      heading:
        en: Default Interest
        zh: 逾期利息
      add:
        en: Overdue sums bear interest at 2% a year above the rate otherwise payable, until paid.
        zh: <them>逾期还款的，自逾期之日起按借款利率上浮50%计付逾期利息，但不超过法定上限。
    examples:
      fail:
        - <them>逾期还款的，加收罚息。
        - <them> shall repay at maturity.
      pass:
        - <them>逾期的，按借款利率上浮50%计息。
        - Overdue sums bear interest at 9% a year.

  loan-due-date:
    title:
      en: No date for repayment
      zh: 没有还款期限
    provision: [repayment, expiration-date]
    protects: lender
    severity: high
    types: loan
    preferred:
      mentions:
        - (借款|贷款|还款|借用)(的|)(期限|期间|时间|日期|计划|日)
        - (到期日|分期还|借期)
        - (<date>|<period>|日)(前|之前|内|)~(还清|归还|偿还|还本)
        - (repa*|matur*|due) … (<date>|<period>|instalment*|installment*|on demand|maturity date|anniversary)
        - (maturity|repayment) date
    reason:
      en: We would have to demand repayment and allow a reasonable time before any default arose.
      zh: 我方须先催告并给予合理期限，逾期利息和保证期间的起算也不确定。
    note:
      en: Please state when the loan is to be repaid.
      zh: 请写明借款期限和还款安排。
    basis: cn-civil-code 675
    examples:
      fail:
        - <them>有钱时再还。
        - <them> shall repay when it can.
      pass:
        - 借款期限为一年。
        - <them> shall repay within 12 months.

  loan-purpose:
    title:
      en: The loan's purpose is not fixed
      zh: 未约定借款用途
    provision: [scope, termination]
    protects: lender
    severity: low
    types: loan
    preferred:
      mentions:
        - (用途|用于|专用|挪用)
        - (purpose*|proceeds|apply ~ (in|towards)|use the loan)
    reason:
      en: We could not object if the money went on something reckless or unlawful.
      zh: 借款被用于高风险或违法活动时，我方缺少提前收回的依据。
    note:
      en: Please state what the loan is for.
      zh: 请写明借款用途。
    basis: cn-civil-code 673
    examples:
      fail:
        - <us>向<them>提供借款。
        - <us> shall lend the money.
      pass:
        - 借款用于采购原料。
        - The purpose of the loan is working capital.

  loan-conditions:
    title:
      en: We must lend before the security is in place
      zh: 放款不以担保落实为前提
    provision: [payment, security]
    protects: lender
    severity: medium
    types: loan
    only if:
      - (担保|抵押|质押|保证人|保证方)
      - (guarant*|collateral|mortgage|pledge*|security interest)
    preferred:
      mentions:
        - (先决条件|前提条件|放款条件|提款条件|发放条件|放款前提|提款前提)
        - (登记|担保|抵押|质押|手续)…后…(发放|放款|提供借款|出借|支付借款|提款)
        - (发放|放款|提款)(借款|贷款|)(之|)前
        - (满足|具备)~条件
        - (condition* precedent|conditional on|before (drawing|any advance|the first)|subject to ~ receipt|obligation to (lend|advance|make) … (subject to|until))
        - once ~ received
    reason:
      en: We could be in breach for holding back the money while the security is unsigned or unregistered.
      zh: 担保尚未生效或登记时，我方暂不放款反而构成违约。
    note:
      en: The loan should be advanced once the security is in place.
      zh: 建议以担保生效并办妥登记作为放款条件。
    wording:
      heading:
        en: Conditions
        zh: 放款条件
      add:
        en: <us> need not advance any sum until the agreed security is in effect and registered, or while a default is continuing.
        zh: 约定的担保生效并办妥必要的登记之前，或<them>存在违约情形时，<us>有权暂不放款，且不承担违约责任。
    examples:
      fail:
        - 借款由保证人担保。
        - The loan is secured by a mortgage.
      pass:
        - 办妥抵押登记后，<us>发放借款。
        - The mortgage is a condition precedent to the loan.
    about:
      mentions:
        - <us>~(应|保证|须)…(发放|提供|放出|放款|供应)
        - <us> (shall|will|agrees to) ~ (lend|advance|make available)
    required: true

  loan-information:
    title:
      en: We cannot watch the borrower's finances
      zh: 没有检查和重大事项通知的约定
    provision: audit-rights
    protects: lender
    severity: medium
    types: loan
    preferred:
      mentions:
        - (检查|监督|查阅|审查|了解)…(使用|经营|财务|账|帐)
        - (提供|报送|提交)…(报表|财务|会计)
        - (使用情况|财务状况)…(检查|监督|通知|告知)
        - (financial statements|accounts|inspect*|books and records|financial information)
    reason:
      en: We would learn of trouble only when a payment is missed.
      zh: 借款去向和借款方的财务变化无从掌握，发现风险时往往已经太晚。
    note:
      en: We ask for the usual information while the loan is outstanding.
      zh: 请在借款期间提供必要的财务资料，并通知重大事项。
    basis: cn-civil-code 672
    wording:
      heading:
        en: Information
        zh: 检查与通知
      add:
        en: <them> shall give <us> the financial information that it reasonably requests, and promptly report anything that materially affects its ability to repay.
        zh: <us>有权检查借款的使用情况，<them>应按要求提供财务资料；发生重大诉讼、资产处置等可能影响还款的事项的，<them>应在五日内书面通知<us>。
    examples:
      fail:
        - <us>向<them>提供借款。
        - <us> shall lend the money.
      pass:
        - <us>有权检查借款使用情况。
        - <them> shall deliver its financial statements yearly.

  loan-recovery-costs:
    title:
      en: We cannot recover the cost of enforcing
      zh: 实现债权的费用没有约定由对方承担
    provision: [indemnity, dispute-resolution]
    protects: lender
    severity: medium
    types: loan
    preferred:
      mentions:
        - (律师费|律师代理费|实现债权|追索~费用|催收~费用)
        - (attorney*|legal (fees|costs)|costs of (collection|enforcement)|collection costs|enforcement costs)
        - (costs|expenses) … (enforc*|collect*)
        - indemnif* … costs
    reason:
      en: Lawyers' fees are seldom awarded unless the contract provides for them.
      zh: 没有约定的，律师费、保全担保费等通常得不到支持。
    note:
      en: The cost of recovering an overdue debt should fall on the debtor.
      zh: 因违约产生的追索费用宜由违约方承担。
    wording:
      heading:
        en: Costs of Enforcement
        zh: 实现债权的费用
      add:
        en: <them> shall pay <us>'s reasonable costs of recovering any overdue sum, including legal fees.
        zh: <them>违约的，应承担<us>为实现债权支出的诉讼费、保全费、律师费等合理费用。
    examples:
      fail:
        - <them>应于到期日还款。
        - <them> shall repay at maturity.
      pass:
        - <them>违约的，应承担律师费。
        - <them> shall pay all costs of collection.

  security-scope:
    title:
      en: The security may not cover penalties and costs
      zh: 担保范围未包括违约金和实现债权的费用
    provision: security
    protects: [lender, creditor]
    severity: medium
    only if:
      - (担保|抵押|质押|保证人|保证方)
      - (guarantees|guarantor)
    preferred:
      mentions:
        - (担保|保证|抵押|质押)…(实现~(债权|抵押权|质权|担保)|律师费)
        - 范围…(实现~(债权|抵押权|质权|担保)|律师费)
        - (担保|保证|抵押|质押)(合同|协议)~(另行|另签)
        - 另行(签订|签署|订立)~(担保|保证|抵押|质押)
        - (guarant*|secure*) … (costs|expenses|all (moneys|monies|obligations|amounts|sums|indebtedness))
        - (costs|expenses) ~ secured
    reason:
      en: Listing only principal and interest can be read as leaving out penalties and the cost of enforcement.
      zh: 担保范围未写明或只列本息的，违约金、律师费等能否受偿会有争议。
    note:
      en: The security should cover all that the debtor owes.
      zh: 建议完整列明担保范围。
    basis:
      - cn-civil-code 389
      - cn-civil-code 691
    wording:
      heading:
        en: Scope of Security
        zh: 担保范围
      add:
        en: Each guarantee and security covers principal, interest, default interest, damages and the reasonable costs of enforcement.
        zh: 担保范围包括主债权及其利息、罚息、违约金、损害赔偿金，以及诉讼费、律师费等实现债权和担保权利的费用。
    examples:
      fail:
        - 保证人对借款本息承担责任。
        - The guarantor answers for the principal.
      pass:
        - 担保范围包括本息及实现债权的费用。
        - The guarantor guarantees the principal, interest and costs.
    about:
      mentions:
        - (担保|保证)(的|责任|)范围
        - (担保|保证)(人|方|单位)…(偿还|归还|清偿|承担)~本息
        - 偿还本息和
    required: true

  guarantee-only-general:
    title:
      en: We must exhaust the debtor before the guarantor pays
      zh: 保证人只承担一般保证责任
    provision: security
    protects: [lender, creditor]
    severity: high
    about:
      says:
        - 一般保证
        - (不能|无力|无法)(履行|偿还|清偿|归还)…(由|保证人|担保人|担保方|保证方)~(承担~责任|代为|代偿|偿还)
        - guarant* of collection
        - (only after|until) … exhaust*
      unless:
        - 连带
    preferred: absent
    covered by: prc-guarantee-type
    reason:
      en: We would have to sue the debtor and fail to enforce before claiming from the guarantor.
      zh: 我方须先起诉债务人并经强制执行无果，才能向保证人主张。
    note:
      en: We ask that the guarantor be liable together with the debtor.
      zh: 建议明确为连带责任保证。
    basis: cn-civil-code 687
    wording:
      change:
        '[一般保证]': 连带责任保证
    examples:
      fail:
        - 保证方式为一般保证。
        - This is a guarantee of collection.
      pass:
        - 保证方式为连带责任保证。
        - This is a guarantee of payment.

  security-registration:
    title:
      en: Nobody must register the security
      zh: 未约定办理抵押或质押登记
    provision: [security, effective-date]
    protects: [lender, creditor]
    severity: high
    preferred:
      mentions:
        - (办理|办妥|申请|完成|进行|办好)…登记
        - 登记(手续|之日|机关|部门|后)
        - 另行(签订|签署|订立)~(抵押|质押)
        - (regist*|perfect*|financing statement*|record* ~ mortgage)
    reason:
      en: Unregistered, the security may never arise, or may fail against buyers and other creditors.
      zh: 未经登记，不动产抵押权和股权质权不设立，动产抵押不能对抗善意第三人；公证不能代替登记。
    note:
      en: The security should be registered promptly.
      zh: 请约定办理担保登记的义务和期限。
    basis:
      - cn-civil-code 402
      - cn-civil-code 403
      - cn-civil-code 443
    wording:
      heading:
        en: Registration
        zh: 担保登记
      add:
        en: <them> shall, at its own cost and within 15 days after signing, do all that is needed to register and perfect the security.
        zh: <them>应在<contract>签订后十五日内配合<us>办妥担保登记，并将登记证明交<us>保管；逾期未办妥的，<us>有权要求提前清偿债务。
    examples:
      fail:
        - <them>以厂房提供抵押。
        - <them> grants a mortgage over its land.
      pass:
        - 双方应办理抵押登记。
        - <them> shall register the mortgage.
    only if:
      - 抵押人~(应|同意|保证|自愿|愿)
      - 抵押给
      - (以|将|用)…(提供|作为|设定|设立|作|充当)~抵押
      - 抵押(物|财产|品)(清单|的名称|名称|为|:)
      - (股权质押|质押股权|出质股权|应收账款质押)
      - (grants|creates|grant) … (security interest|mortgage|charge*)
      - (保管|清点|占管|占有)~抵押(物|财产|品)
      - 抵押(物|财产|品)(仍|)由
      - (订立|签订)本抵押(合同|协议)

  pledge-delivery:
    title:
      en: The pledged goods need not be handed over
      zh: 未约定质物的交付
    provision: [security, delivery]
    protects: [lender, creditor]
    severity: high
    only if:
      - (质物|动产质押)
      - (pledged goods)
    preferred:
      mentions:
        - (交付|移交|交给|交由|交存|交与|占有|占管)
        - (deliver*|possession)
    reason:
      en: A pledge of goods arises only when they are delivered.
      zh: 动产质权自交付时设立，质物未交付则我方没有质权。
    note:
      en: Please state when the goods are handed over.
      zh: 请约定质物交付的时间。
    basis: cn-civil-code 429
    wording:
      heading:
        en: Delivery
        zh: 质物交付
      add:
        en: <them> shall deliver the pledged goods to <us> within 5 days after signing.
        zh: <them>应在<contract>签订后五日内将质物及有关凭证交付<us>占有。
    examples:
      fail:
        - 质物为钢材一百吨。
        - The pledged goods are steel.
      pass:
        - <them>应将质物交付<us>。
        - <them> shall deliver the pledged goods.

  security-approval:
    title:
      en: No corporate approval of the security is required
      zh: 未要求担保人提供内部决议
    provision: [security, governance]
    protects: [lender, creditor]
    severity: medium
    only if:
      - (担保人|担保方|保证人|保证方|担保单位|保证单位|抵押人|出质人)
      - (guarantor)
    preferred:
      mentions:
        - (股东会|股东大会|董事会|股东)~(决议|同意|批准|决定)
        - (内部|必要|所需)~(授权|批准|决议)
        - (身份证)
        - (resolution*|duly authori*|corporate (action|approval|power)|an individual|personal guarant*)
    reason:
      en: A company's guarantee given without the proper resolution may not bind it, if we did not check.
      zh: 公司未经决议对外担保，而我方未作合理审查的，担保可能对其不发生效力。
    note:
      en: Please supply the resolution that approves the security.
      zh: 担保人为公司的，请提供同意担保的决议。
    basis:
      - cn-company-law 15
      - cn-security-interp 7
    wording:
      heading:
        en: Approval
        zh: 担保决议
      add:
        en: On signing, <them> shall give <us> a copy of the resolution by which any company that gives a guarantee or security approved it.
        zh: 公司为他人债务提供担保的，<them>应在签约时向<us>提交该公司章程及依章程作出的同意担保的股东会或董事会决议。
    examples:
      fail:
        - 保证人为某公司。
        - The guarantor is a company.
      pass:
        - 保证人已取得股东会决议。
        - The guarantor is duly authorised.

  security-clean-title:
    title:
      en: Earlier claims on the security are not ruled out
      zh: 未保证担保财产没有在先权利负担
    provision: [security, title-and-risk]
    protects: [lender, creditor]
    severity: medium
    preferred:
      mentions:
        - (不存在|没有|未设|未被|无|未曾|未作|未向|未以)~(抵押|质押|查封|权利负担|担保物权|争议|纠纷|瑕疵)
        - (free (and clear |)(of|from)|no (other |prior |)(lien*|encumbrance*|security interest*)|first priority|first-ranking)
        - 另行(签订|签署|订立)~(抵押|质押|担保)
        - 隐瞒…(查封|抵押)
    reason:
      en: An earlier mortgage, seizure, lease or co-owner would come ahead of us.
      zh: 担保财产已被抵押、查封、出租或另有共有人的，我方可能无法足额受偿。
    note:
      en: Please confirm that the assets are free of other claims.
      zh: 请保证担保财产权属清晰，并披露已有的权利负担。
    wording:
      heading:
        en: Title to the Security
        zh: 权属保证
      add:
        en: <them> warrants that the assets given as security belong to the person giving them, free of any other claim not disclosed in writing.
        zh: <them>保证担保人对担保财产享有完整的处分权，且除已书面披露的外，担保财产不存在共有、争议、查封、出租或在先担保。
    examples:
      fail:
        - 抵押物为厂房一幢。
        - The collateral is a lathe.
      pass:
        - 抵押物不存在查封或其他抵押。
        - The collateral is free of liens.
    only if:
      - (抵押人|出质人)~(应|同意|保证|自愿|愿)
      - (抵押给|质押给)
      - (以|将|用)…(提供|作为|设定|设立|作|充当)~(抵押|质押)
      - (抵押|质押)(物|财产|品)(清单|的名称|名称|为|:)
      - 质物为
      - (grants|creates|pledges|charges|mortgages) … (security interest|mortgage|charge|collateral)
      - (mortgaged property|pledged (shares|goods|property)|collateral (is|means|consists))
      - (保管|清点|占管|占有)~抵押(物|财产|品)
      - 抵押(物|财产|品)(仍|)由
      - (订立|签订)本抵押(合同|协议)
    about:
      mentions:
        - 保证…(所有权|处分权)
    required: true

  security-disposal:
    title:
      en: The assets may be sold or charged again
      zh: 未限制担保财产的转让和再担保
    provision: [security, anti-assignment]
    protects: [lender, creditor]
    severity: medium
    preferred:
      mentions:
        - (不得|未经|禁止|无权|不准|擅自)…(转让|出售|变卖|处分|处置|出租|再抵押|重复抵押)
        - (转让|出售|处分)…同意
        - (not|without) … (sell|dispose|transfer|encumber)
        - 另行(签订|签署|订立)~(抵押|质押|担保)
    reason:
      en: Unless the contract forbids it, the owner may transfer the assets, and we would have to chase them.
      zh: 没有相反约定的，抵押人可以转让抵押财产，我方实现担保的难度随之增加。
    note:
      en: The assets should not be dealt with without the creditor's consent.
      zh: 处分担保财产应事先取得债权人同意。
    basis: cn-civil-code 406
    wording:
      heading:
        en: Dealings with the Security
        zh: 处分限制
      add:
        en: The assets given as security shall not be sold, leased or further encumbered without <us>'s written consent.
        zh: 未经<us>书面同意，担保财产不得转让、出租或再设担保；<them>应配合将该限制办理登记。
    examples:
      fail:
        - 抵押物为厂房一幢。
        - The collateral is a lathe.
      pass:
        - <them>不得转让抵押物。
        - <them> shall not sell the collateral.
    only if:
      - (抵押人|出质人)~(应|同意|保证|自愿|愿)
      - (抵押给|质押给)
      - (以|将|用)…(提供|作为|设定|设立|作|充当)~(抵押|质押)
      - (抵押|质押)(物|财产|品)(清单|的名称|名称|为|:)
      - 质物为
      - (grants|creates|pledges|charges|mortgages) … (security interest|mortgage|charge|collateral)
      - (mortgaged property|pledged (shares|goods|property)|collateral (is|means|consists))
      - (保管|清点|占管|占有)~抵押(物|财产|品)
      - 抵押(物|财产|品)(仍|)由
      - (订立|签订)本抵押(合同|协议)

  security-value:
    title:
      en: A fall in the security's value need not be made up
      zh: 担保财产减值时无须补足
    provision: security
    protects: [lender, creditor]
    severity: medium
    preferred:
      mentions:
        - (价值|市值|价格)~(减少|降低|下降|下跌|贬|不足|减损)…(担保|恢复|补|提供|清偿)
        - (贬值|减值|跌价)…(担保|补|提供)
        - (additional|further|substitute|replacement) (security|collateral)
        - (loan-to-value|margin call)
        - 另行(签订|签署|订立)~(抵押|质押|担保)
        - 价值(减少|降低|下降)…担保
    reason:
      en: If prices fall or the assets are damaged by accident, the debt is left partly unsecured.
      zh: 担保财产因跌价或意外而减值时，我方不能要求补充担保。
    note:
      en: The security should be kept at its value.
      zh: 担保财产价值明显减少时，应恢复价值或补充担保。
    basis: cn-civil-code 408
    wording:
      heading:
        en: Value of the Security
        zh: 补充担保
      add:
        en: If the security falls materially in value, <them> shall within 15 days after notice provide additional security to make up the fall.
        zh: 担保财产不论因何原因价值明显减少的，<them>应在收到通知后十五日内恢复其价值或补充相应担保，否则<us>有权要求提前清偿债务。
    examples:
      fail:
        - 抵押物为厂房一幢。
        - The collateral is a lathe.
      pass:
        - 抵押物价值减少的，<them>应补充担保。
        - If the collateral loses value, <them> shall give additional collateral.
    only if:
      - (抵押人|出质人)~(应|同意|保证|自愿|愿)
      - (抵押给|质押给)
      - (以|将|用)…(提供|作为|设定|设立|作|充当)~(抵押|质押)
      - (抵押|质押)(物|财产|品)(清单|的名称|名称|为|:)
      - 质物为
      - (grants|creates|pledges|charges|mortgages) … (security interest|mortgage|charge|collateral)
      - (mortgaged property|pledged (shares|goods|property)|collateral (is|means|consists))
      - (保管|清点|占管|占有)~抵押(物|财产|品)
      - 抵押(物|财产|品)(仍|)由
      - (订立|签订)本抵押(合同|协议)
    about:
      mentions:
        - (抵押物|抵押财产|抵押品|质物|质押财产)…(毁损|灭失|损坏|减少)
    required: true

  security-insurance:
    title:
      en: Insurance on the security does not run to us
      zh: 担保财产的保险未以我方为受益人
    provision: [insurance, security]
    protects: [lender, creditor]
    severity: medium
    preferred:
      mentions:
        - (受益人|优先受偿人|保险权益~转让|被保险人)
        - (loss payee|mortgagee clause|additional insured|interest ~ noted)
        - 另行(签订|签署|订立)~(抵押|质押|担保)
        - 保险(赔偿|赔款|金)~优先
    reason:
      en: If the assets are destroyed, there may be no insurance, or it may be paid to the owner.
      zh: 担保财产毁损时可能没有保险，或赔款被直接付给担保人。
    note:
      en: The assets should be insured for the creditor's benefit.
      zh: 请为担保财产足额投保，并以债权人为第一受益人。
    wording:
      heading:
        en: Insurance
        zh: 保险
      add:
        en: Until the debt is paid, <them> shall keep any tangible security insured for its full value, with <us> named as loss payee.
        zh: 债务清偿前，<them>应确保抵押财产持续足额投保，并指定<us>为保险赔款的第一受益人。
    examples:
      fail:
        - 抵押物为厂房一幢。
        - The collateral is a lathe.
      pass:
        - 抵押物应投保，<us>为第一受益人。
        - The collateral shall be insured with <us> as loss payee.
    only if:
      - 抵押人~(应|同意|保证|自愿|愿)
      - 抵押给
      - (以|将|用)…(提供|作为|设定|设立|作|充当)~抵押
      - 抵押(物|财产|品)(清单|的名称|名称|为|:)
      - (mortgaged property|collateral (is|means|consists))
      - (保管|清点|占管|占有)~抵押(物|财产|品)
      - 抵押(物|财产|品)(仍|)由
      - (订立|签订)本抵押(合同|协议)
    about:
      mentions:
        - (投保|保险)
        - insur*
    required: true

  security-enforcement:
    title:
      en: The way to enforce the security is narrow or unstated
      zh: 实现担保的方式不完整
    provision: [security, termination]
    protects: [lender, creditor]
    severity: medium
    preferred:
      mentions:
        - (折价|拍卖|变卖)
        - (sell|sale|foreclos*|receiver|realis*|realiz*|remedies of a secured)
        - 另行(签订|签署|订立)~(抵押|质押|担保)
    reason:
      en: We might have to wait for maturity and go to court, even where a sale could be agreed at once.
      zh: 未约定协议折价、拍卖、变卖及提前实现的情形，我方可能只能等到期后诉讼处分。
    note:
      en: We ask for the usual ways of enforcing the security.
      zh: 建议明确实现担保的情形和方式。
    basis: cn-civil-code 410
    wording:
      heading:
        en: Enforcement
        zh: 担保的实现
      add:
        en: If the debt is not paid when due, <us> may sell the security in any lawful manner and apply the proceeds to it.
        zh: 债务到期或提前到期未获清偿，或担保人进入破产、解散程序的，<us>有权依法以担保财产折价，或以拍卖、变卖所得价款优先受偿。
    examples:
      fail:
        - 抵押物为厂房一幢。
        - The collateral is a lathe.
      pass:
        - <us>有权拍卖抵押物。
        - <us> may sell the collateral on default.
    only if:
      - (抵押人|出质人)~(应|同意|保证|自愿|愿)
      - (抵押给|质押给)
      - (以|将|用)…(提供|作为|设定|设立|作|充当)~(抵押|质押)
      - (抵押|质押)(物|财产|品)(清单|的名称|名称|为|:)
      - 质物为
      - (grants|creates|pledges|charges|mortgages) … (security interest|mortgage|charge|collateral)
      - (mortgaged property|pledged (shares|goods|property)|collateral (is|means|consists))
      - (保管|清点|占管|占有)~抵押(物|财产|品)
      - 抵押(物|财产|品)(仍|)由
      - (订立|签订)本抵押(合同|协议)
    about:
      mentions:
        - (处分|处理|处置)(抵押物|抵押财产|抵押品|质物|质押财产)
      unless:
        - (不得|未经|擅自)
    required: true

  security-own-term:
    title:
      en: The security is given a term of its own
      zh: 为抵押或质押另定期限
    provision: [security, expiration-date]
    protects: [lender, creditor]
    severity: medium
    about:
      says:
        - (抵押|质押)(期限|期间|有效期)(为|自|从|:)…(年|<period>|<date>)
        - (mortgage|pledge|security interest) ~ (expires|lapses|terminates|ends) (on|after) (<date>|<period>)
      unless:
        - (清偿|还清|诉讼时效)
        - (paid in full|repaid)
    preferred: absent
    reason:
      en: The owner will say that the security has lapsed while the debt is still unpaid.
      zh: 担保物权随主债权存续，另定期限容易引起担保已经届满的争议，也会误导行权时间。
    note:
      en: The security should last as long as the debt.
      zh: 担保应存续至主债权清偿完毕。
    wording:
      add:
        en: Notwithstanding the foregoing, the security continues until the secured debt is paid in full.
        zh: 但该期限届满不影响担保物权的存续，主债务到期未获清偿的，<us>即可行使担保物权。
    examples:
      fail:
        - 抵押期限为两年。
        - The pledge expires after two years.
      pass:
        - 抵押期限自登记之日起至债务清偿之日止。
        - The pledge lasts until the debt is repaid.

  guarantee-extension:
    title:
      en: An extension could slip out of the guarantee
      zh: 展期未要求担保人同意
    provision: [security, amendment]
    protects: [lender, creditor]
    severity: medium
    only if:
      - (担保人|担保方|保证人|保证方|担保单位|保证单位)
    about:
      mentions:
        - (展期|延期(申请|手续|还款|偿还)|延长~(借款|贷款|还款)期)
    preferred:
      mentions:
        - (展期|延期|延长|变更)…(担保人|担保方|保证人|保证方|担保单位|保证单位|<them>)~(同意|签署|继续|仍)
        - (担保人|担保方|保证人|保证方)~同意…(展期|延期|延长|变更)
    reason:
      en: Without the guarantor's written consent its period runs from the old due date, and may end before the new one.
      zh: 未经保证人书面同意的展期不改变保证期间，展期届满时保证可能已经过期。
    note:
      en: An extension should be confirmed by the guarantor.
      zh: 展期应同时取得担保人的书面同意。
    basis: cn-civil-code 695
    wording:
      add:
        zh: 借款展期的，应事先取得担保人继续承担担保责任的书面同意。
    examples:
      fail:
        - 借款由保证人担保。借款到期可申请展期。
      pass:
        - 借款展期须经保证人书面同意。
