# Services and software as a service, for the customer and for the provider.
name:
  en: Services and SaaS
  zh: 服务与软件即服务
  pt: Serviços e SaaS
extends: general
rules:
  work-ownership:
    title:
      en: We would not own what we pay for
      zh: 工作成果不归我方所有
    provision: ip-ownership-assignment
    protects: customer
    severity: high
    only if:
      - (deliverable*|work product|reports)
      - (成果|报告|方案|设计|开发|素材)
    not if:
      - 数据(提供|交易|许可)(合同|协议)
      - (包工包料|施工机械|托运方|托运人|存货方|物业管理)
    about:
      says:
        - (deliverable*|work product|reports|materials) … (remain|be|are|is) ~ (property of <them>|<them>'s ~ property|owned (exclusively |solely |)by <them>)
        - <them> (shall |)(own|owns|retain|retains) … (deliverable*|work product|reports)
        - (deliverable*|work product|reports) … (vest* in|belong* to) <them>
        - (成果|报告|方案|设计)…(归|属于|归属于)<them>
    required: true
    preferred:
      says:
        - (deliverable*|work product|reports|work) … (property of <us>|<us>'s ~ property|owned (exclusively |solely |)by <us>|work-for-hire|vest* in <us>|belong* to <us>|made for hire)
        - <us> (shall |)(own|owns) … (deliverable*|work product|reports)
        - <them> (hereby |shall |irrevocably |)assign* … (deliverable*|work product|right*)
        - (成果|知识产权|著作权|版权)…(归|属于|归属于)(<us>|<both>)
        - <us>(享有|拥有|所有)…(成果|知识产权|著作权)
    fallbacks:
      - name:
          en: a perpetual licence
          zh: 永久免费的使用权
        says:
          - (perpetual|irrevocable) … licen*
          - 永久~使用
        wording:
          add:
            en: <them> grants <us> a perpetual, irrevocable, royalty-free licence to use, modify and share <work> for its business.
            zh: <us>对<work>享有永久、免费的使用和修改的权利。
    reason:
      en: Unless the contract says otherwise, the rights stay with whoever made the work, and we could be stopped from using or changing it.
      zh: 没有约定归我方的，委托成果的著作权和专利申请权依法属于受托方，我方使用、修改都可能受限。
    note:
      en: We need to own the work that is made for us and paid for.
      zh: 为我方专门完成并由我方付费的成果，应归我方所有。
    basis:
      - cn-copyright-law 19
      - cn-civil-code 859
    wording:
      add:
        en: Notwithstanding any other provision of <contract>, on payment <us> owns the work created specifically for it under <contract>, and may use any of <them>'s materials that it contains.
        zh: 无论其他条款如何约定，<them>专为<us>完成的<work>及其知识产权，自<us>付清相应费用之日起归<us>所有。
      unless:
        - <them> ~ grants <us> … licen* … (deliverable*|work product)
      change:
        (deliverable*|work product) ~ (be|are|is|remain) ~ property of [<them>].: <us> once paid for
    examples:
      fail:
        - <them> retains all rights in the deliverables.
        - <them>应提交咨询报告。
      pass:
        - 依本数据提供合同，<them>应交付数据及质量报告。
        - The deliverables belong to <us>.
        - <them>应提交报告，其知识产权归<us>所有。

  work-for-hire:
    title:
      en: '"Work for hire" alone may not transfer the rights'
      zh: 仅约定“雇佣作品”不足以转让权利
    provision: ip-ownership-assignment
    protects: customer
    severity: high
    about:
      mentions:
        - (work*-for-hire|work* made for hire)
      not with:
        - (are|is) not ~ for hire
    preferred:
      says:
        - (hereby|shall) ~ (assign|assigns|transfer|transfers) ~ (right*|title|all|ownership|to <us>)
        - assigns … (right*|title)
    reason:
      en: For an outside contractor the doctrine covers only a few kinds of work, and seldom software. Without an assignment they may still own it.
      zh: 该制度对外部承包人只适用于少数作品类型，没有转让条款的，权利仍可能属于对方。
    note:
      en: We ask for the usual assignment as a backstop.
      zh: 请补充权利转让条款。
    wording:
      add:
        en: To the extent that any of <work> is not a work made for hire, <them> hereby assigns all rights in it to <us>.
    examples:
      fail:
        - The deliverables are works made for hire.
      pass:
        - The deliverables are works made for hire, and <them> hereby assigns all rights in them.
        - The tools are not works made for hire.

  source-code:
    title:
      zh: 定制软件未约定交付源代码
    provision: [delivery, ip-ownership-assignment]
    protects: customer
    severity: medium
    law: China
    only if:
      - (软件|系统|小程序|网站|app)(定制|委托|)开发(项目|服务|)(合同|协议)
      - 委托<them>~开发~(软件|系统|小程序|网站)
    preferred:
      says:
        - (交付|提交|提供|移交|包括|含)…(源代码|源程序|源码)
        - (源代码|源程序|源码)…(交付|提交|移交|归<us>)
    reason:
      zh: 没有源代码，日后的维护和升级只能依赖对方。
    note:
      zh: 定制开发的部分，请一并交付源代码。
    wording:
      heading:
        zh: 源代码
      add:
        zh: <them>应在验收前向<us>交付定制开发部分的完整源代码及技术文档。
      unless:
        - (源代码|源程序|源码)
    examples:
      fail:
        - <us>委托<them>开发仓储管理软件。
      pass:
        - <us>委托<them>开发仓储管理软件，<them>应交付源代码。

  narrow-licence:
    title:
      en: We may use, but not change or share, what is built in
      zh: 对嵌入技术只能使用，不能修改或转授
    provision: [license-grant, ip-ownership-assignment]
    protects: customer
    severity: low
    about:
      says:
        - <them> (hereby |)grants <us> … licen* … (solely|only)
      with:
        - (background|pre-existing|incorporated|embedded)
      not with:
        - (modify|derivative|sublicens*)
    only if:
      - (deliverable*|work product)
    preferred: absent
    reason:
      en: We could not have the deliverables maintained by anyone else, or pass them to an affiliate or a buyer.
      zh: 我方不能委托他人维护，也不能转给关联方或受让方。
    note:
      en: The licence needs to cover ordinary use of the deliverables.
      zh: 许可范围应满足成果的正常使用。
    wording:
      add:
        en: That licence includes the right to modify those materials, and to sublicense them with <work> to <us>'s affiliates, contractors and successors.
    examples:
      fail:
        - <them> grants <us> a licence to use its background tools solely as part of the deliverables.
      pass:
        - <them> grants <us> a licence to use and modify its background tools solely in the deliverables.

  service-levels:
    title:
      en: No service level
      zh: 没有可用率和未达标的后果
    provision: service-levels
    protects: customer
    severity: high
    only if:
      - (uptime|hosted|hosting services|subscription|saas|cloud|the platform|platform services)
      - (服务接口|接口调用|云服务|SaaS|提供~系统平台)
    about:
      mentions:
        - (reasonable efforts|reasonable endeavours) … availab*
        - (保证|确保)…(连续性|稳定性|正常运行)
    required: true
    preferred:
      mentions:
        - (uptime|availab*) … <percent>
        - <percent> … (uptime|availab*)
        - service (credit*|level agreement)
        - sla
        - (可用率|可用性|正常运行)~<percent>
    reason:
      en: However often the service is down, we would pay in full and have nothing to point to.
      zh: 没有可用率和修复时限，服务中断时我方仍须全额付费，索赔也缺少依据。
    note:
      en: We ask for a stated availability, with a credit where it is missed.
      zh: 请明确服务可用率及未达标时的费用减免。
    wording:
      add:
        en: <them> shall keep <services> available at least 99.5% of each month, and shall credit 5% of that month's fees for each full percentage point by which it falls short.
        zh: <services>的月度可用率不得低于99.5%；每低一个百分点，<them>应减免当月费用的5%。
      heading:
        en: Availability
        zh: 服务水平
    examples:
      fail:
        - <them> will use reasonable efforts to keep the platform available.
        - <them>应保证云服务的稳定性。
      pass:
        - Under this Pilot Agreement, <them> will use reasonable efforts to keep the platform available.
        - The platform will have an uptime of 99.9%.
        - 云服务的可用率不低于99.9%。
    not if:
      - (pilot|evaluation|beta|trial) agreement
      - (试用|测试)(协议|合同)
      - professional services (agreement|standard terms)

  low-availability:
    title:
      en: The promised availability is low
      zh: 承诺的可用率偏低
    provision: service-levels
    protects: customer
    severity: medium
    about:
      says:
        - (uptime|availab*) … <percent>
        - <percent> ~ (uptime|availab*)
        - (可用率|可用性)~<percent>
      not with:
        - (credit*|below|less than|price*|discount*|rate of)
        - (低于~(减免|扣))
    preferred:
      percent: at least 99.5
    reason:
      en: At 99% the service can be down for seven hours a month without any breach.
      zh: 可用率99%意味着每月可中断七个多小时而不构成违约。
    note:
      en: We need higher availability for a service that we depend on.
      zh: 请提高服务的可用率。
    examples:
      fail:
        - The service will have an uptime of 98%.
        - 系统可用率不低于98%。
      pass:
        - The service will have an uptime of 99.9%.
        - Training is available at a discount of 20%.

  downtime-exclusions:
    title:
      en: Much downtime does not count
      zh: 不计入中断的情形过多
    provision: service-levels
    protects: customer
    severity: medium
    about:
      mentions:
        - (downtime|unavailability|availability) … (not include|exclud*) … (suppliers|providers|carriers|data center*|emergency|subcontractor*)
        - (additional|emergency|unscheduled) maintenance
        - downtime" means … (consecutive minutes|wholly|all users|support ticket)
      not with:
        - (not exceed|no more than|limited to|up to)
    preferred: absent
    catch all: true
    reason:
      en: With these left out, the service could meet its target and still be unusable.
      zh: 扣除这些情形后，服务即使经常不可用也可能达标。
    note:
      en: Downtime should be excused only for scheduled maintenance within a monthly limit, and for our own faults.
      zh: 仅限定时长的计划维护和我方原因造成的中断可不计入。
    examples:
      fail:
        - Downtime does not include outages of <them>'s suppliers.
      pass:
        - Downtime does not include outages that <us> causes.

  weak-credits:
    title:
      en: Service credits are small or hard to claim
      zh: 服务抵扣金额过低或难以申请
    provision: [service-levels, liquidated-damages]
    protects: customer
    severity: medium
    about:
      mentions:
        - credit* … (not exceed|capped at|maximum of) <percent>
        - credit* … (must|shall) (submit|request|claim) … within <period>
        - (request|claim) ~ credit* … within <period>
        - credit* … up to <percent>
    preferred: absent
    catch all: true
    reason:
      en: Credits that are capped low, or lost unless claimed at once, give them little reason to keep the service up.
      zh: 抵扣上限过低或须即时申请，难以促使对方保障服务。
    note:
      en: Credits should be automatic, and repeated failures should let us leave.
      zh: 抵扣宜自动适用，屡次不达标的我方应可解约。
    examples:
      fail:
        - Total credits will not exceed 5% of the monthly fee.
      pass:
        - Credits are applied automatically.

  chronic-failure:
    title:
      en: Repeated outages do not let us leave
      zh: 屡次不达标也不能解约
    provision: [service-levels, termination]
    protects: customer
    severity: medium
    about:
      mentions:
        - (service|service level|sla|performance|availability) credit*
        - credits … (uptime|downtime|outage*|service level*|unavailab*|availability)
        - (uptime|downtime|outage*|service level*|unavailab*|availability) … credits
        - (uptime|availability) … <percent>
        - available (for |)(at least |)<percent>
        - available … <percent> of (the |each |)(time|month)
    preferred:
      mentions:
        - (terminate*) … (consecutive|repeated|chronic|any <period>|more than|two or more|three or more|falls below) … (month*|failure*|uptime|availab*)
        - (consecutive|repeated|chronic|falls below|two or more|three or more) … terminate
    reason:
      en: We could be stuck for the whole term with a service that keeps failing, for a small discount.
      zh: 服务长期不达标时，我方只能获得少量抵扣而不能退出。
    note:
      en: Repeated failures should let us terminate.
      zh: 屡次不达标的，我方应可解除合同。
    wording:
      heading:
        en: Repeated Failures
      add:
        en: <us> may terminate <contract> without charge if <them> misses a service level in any three months out of twelve.
    examples:
      fail:
        - <them> shall pay service credits for outages.
      pass:
        - <them> shall pay service credits. After three consecutive failures <us> may terminate.
        - Net Sales excludes rebates and credits for returned goods.
        - <them> shall offer any available capacity, up to 90% of the line.

  backups:
    title:
      en: No backup or recovery
      zh: 没有备份和灾难恢复义务
    provision: [data-protection, service-levels]
    protects: customer
    severity: low
    only if:
      - (hosted|hosting services|saas|cloud service*)
      - (云服务|(服务器|主机|数据|系统)托管)
    preferred:
      mentions:
        - (backup*|back up|disaster recovery|business continuity)
        - (备份|容灾|灾备)
    reason:
      en: If their systems fail, our data may be gone for good.
      zh: 对方系统故障时，我方数据可能永久丢失。
    note:
      en: We ask for regular backups and a tested recovery plan.
      zh: 请补充定期备份和灾难恢复的义务。
    wording:
      heading:
        en: Backups
        zh: 备份
      add:
        en: <them> shall back up <us>'s data at least daily, and shall maintain and test a disaster recovery plan.
        zh: <them>应至少每日备份<us>的数据，并制定和定期演练灾难恢复方案。
    examples:
      fail:
        - <them> provides a hosted service.
        - <them>提供云服务。
      pass:
        - <them> provides a hosted service with daily backups.

  standard-of-care:
    title:
      en: No standard of work, and no duty to put it right
      zh: 没有服务质量标准和返工义务
    provision: warranty
    protects: customer
    severity: medium
    preferred:
      mentions:
        - (professional|workmanlike|reasonable (skill|care)|industry (standard*|practice*)|re-perform*|conform*|materially|in accordance with the (documentation|specification*))
        - (返工|重作|重做|整改|修改|补救|返修|修理|重新)
    reason:
      en: Poor work would not clearly be a breach, and we would pay again to have it redone.
      zh: 服务或成果不合格时，我方没有要求免费返工的合同依据。
    note:
      en: We ask for the usual promise of competent work.
      zh: 请补充服务质量的保证及不合格时的返工义务。
    wording:
      heading:
        en: Standard of Work
        zh: 服务质量
      add:
        en: <them> shall perform <services> with reasonable skill and care, and shall promptly re-perform at its own cost any that fall short.
        zh: <them>应按<contract>约定及行业标准提供服务；不符合要求的，应在<us>指定的期限内免费返工。
    examples:
      fail:
        - <them> shall provide services to <us>.
        - <them>应提供咨询。
      pass:
        - <them> shall perform in a professional manner.
        - 成果不合格的，<them>应免费返工。
    only if:
      - services
      - (服务|咨询)

  vague-scope:
    title:
      en: What we get is not defined
      zh: 服务内容和成果不具体
    provision: scope
    protects: customer
    severity: medium
    about:
      says:
        - (委托|聘请)<them>…(提供|进行)~服务
        - <them> shall (provide|perform|render) … (services|advice|support)
    preferred:
      mentions:
        - (statement of work|sow|order form|schedule|exhibit|annex|appendix|specification*|milestone*|documentation)
        - (附件|需求说明|技术方案|服务清单|任务书|里程碑|进度表|技术指标)~(一|二|1|所列|为准|约定|见|:)
        - (详见|见)附件
    reason:
      en: With no list of deliverables and dates, we cannot show that they have fallen short.
      zh: 没有具体的工作项目、数量、成果和进度，无法判断对方是否履约，也无从验收。
    note:
      en: We propose to agree the deliverables and dates in writing before work starts.
      zh: 建议在开始工作前书面确认服务内容、成果和进度。
    wording:
      add:
        en: Before starting work, <them> shall agree with <us> in writing the deliverables, timetable and acceptance criteria.
        zh: <them>应在开始服务前提交载明工作内容、成果、进度和验收标准的方案，经<us>书面确认后作为<contract>的附件。
      heading:
        en: Scope
        zh: 服务方案
    examples:
      fail:
        - <them> shall provide strategic advice.
        - <us>委托<them>提供推广服务。
      pass:
        - <them> shall provide the services in Schedule 1.
        - <us>委托<them>提供推广服务，详见附件。

  open-budget:
    title:
      en: Fees by the hour, with no ceiling
      zh: 按工作量计费而没有上限
    provision: [price, payment]
    protects: customer
    severity: medium
    about:
      mentions:
        - (time and materials|hourly rate*|day rate*|daily rate*)
        - estimate ~ not ~ (quote|cap|ceiling|binding)
        - 按(实际|)(工作量|工时|人天)~(结算|计费|计算)
      unless:
        - written approval
        - (approv*|agreed) ~ (in writing|in advance)
    preferred:
      mentions:
        - (not-to-exceed|shall not exceed ~ without|fee cap|maximum (fee*|amount|total)|fees ~ not exceed|budget)
        - (费用|总额|金额)~(不超过|上限|封顶)
    reason:
      en: The bill could be anything, and we would find out afterwards.
      zh: 费用总额没有上限，超支时我方事后才会知道。
    note:
      en: Work beyond the estimate should need our approval first.
      zh: 超出预算的工作应事先经我方确认。
    wording:
      add:
        en: <them> shall give a written estimate before starting any work, and shall not exceed it without <us>'s prior written approval.
        zh: <them>应事先提交费用预算，未经<us>书面同意不得超出。
    examples:
      fail:
        - Fees are charged at <them>'s hourly rates.
        - 费用按实际工作量结算。
      pass:
        - Fees are charged at hourly rates, but the fees shall not exceed $50,000.

  no-instalment:
    title:
      en: A yearly fee is settled monthly, with no monthly sum
      zh: 年费按月结算，却未写每期金额
    provision: [payment, price]
    protects: [payer, payee]
    severity: medium
    law: China
    only if:
      - (固定年费|年服务费|年费)
    about:
      says:
        - 按(自然|)(月|季度|季)~(结算|支付)
    preferred:
      mentions:
        - 每(月|期|季度|季)~(<amount>|金额为|等额|平均|十二分之一)
        - (等额|平均|分摊)
    reason:
      en: Each month's bill is left to be argued over.
      zh: 约定的是年费，结算却按月或按季进行，每期应付多少没有依据，容易产生争议。
    note:
      en: We propose to state each instalment.
      zh: 建议写明每期应付的金额。
    wording:
      add:
        zh: 年费按结算期数等额分摊。
    examples:
      fail:
        - 固定年费十二万元。双方按自然月进行结算。
      pass:
        - 固定年费十二万元。双方按月结算，每月支付10000元。

  silent-statement:
    title:
      en: Payment waits on a confirmation that they need never give
      zh: 付款取决于对方确认，逾期不视为认可
    provision: payment
    protects: provider
    severity: medium
    law: China
    about:
      says:
        - (对账单|结算单|账单|结算金额)…(确认|核对)
      by: [them, both]
    preferred:
      mentions:
        - (逾期|未在|未提出)…视为~(确认|认可|同意|无异议)
    reason:
      en: By not confirming the statement they can put off paying indefinitely.
      zh: 对方不确认对账单，付款条件即不成就。
    note:
      en: We propose that a statement stand if it is not queried in time.
      zh: 建议约定逾期未提出异议的，视为确认。
    wording:
      add:
        zh: <them>逾期未提出书面异议的，视为确认。
    examples:
      fail:
        - <them>收到对账单后3日内予以确认。
      pass:
        - <them>收到对账单后3日内确认，逾期视为认可。

  fee-by-score:
    title:
      en: Our fee depends on a score that they give
      zh: 服务费与对方的考核挂钩且没有下限
    provision: [price, service-levels]
    protects: provider
    severity: high
    about:
      says:
        - (服务费|费用)…(考核|评分|得分)~(×|乘|挂钩|系数|率)
        - (考核|评分)…(扣减|扣除|扣罚|核减)~(费|款)
      unless:
        - (不超过|不低于|上限|下限)
    preferred: absent
    reason:
      en: They set the standard and mark the work, so our fee may not cover our costs.
      zh: 考核标准和评分都由对方掌握，扣减没有限度，我方可能连成本都收不回。
    note:
      en: Deductions should have a limit and be open to review.
      zh: 考核扣减宜设上限，并允许我方申请复核。
    wording:
      add:
        zh: 因考核扣减的金额不超过当期<fees>的10%；<us>对考核结果有异议的，有权要求复核。
    examples:
      fail:
        - <them>根据考核结果扣减服务费。
      pass:
        - <them>根据考核结果扣减服务费，但不超过5%。

  key-people:
    title:
      en: They may swap the people we chose
      zh: 对方可随意更换人员
    provision: [subcontracting, scope]
    protects: customer
    severity: low
    about:
      says:
        - may ~ (replace|swap|substitute|reassign|change) ~ (personnel|staff|team|consultants|individuals)
        - (有权|可)~(更换|调换)~人员
      by: them
      unless:
        - (consent|approval|equivalent|comparable)
        - (同意|同等)
    preferred: absent
    reason:
      en: We are buying particular people's skill, and could get juniors instead.
      zh: 我方看重的是特定人员的能力，对方却可自行替换。
    note:
      en: Key people should be replaced only by equals, with our agreement.
      zh: 更换主要人员应经我方同意，且资历不低于原人员。
    wording:
      add:
        en: Notwithstanding the foregoing, key personnel may be replaced only with <us>'s consent, and by people of equivalent skill.
        zh: 但更换主要人员须经<us>书面同意，且资历不得低于原人员。
    examples:
      fail:
        - <them> may replace its personnel at any time.
        - <them>有权更换项目人员。
      pass:
        - <them> may replace its personnel with <us>'s consent.

  convenience-exit:
    title:
      en: We cannot end the engagement early
      zh: 我方不能提前终止委托
    provision: termination
    protects: customer
    severity: low
    only if:
      - (statement of work|consulting (services|agreement)|advisory services|retainer|professional services)
    preferred:
      says:
        - may ~ terminate … (convenience|without cause|any reason|at any time|any or no reason)
        - may terminate ~ (on|upon|by giving|with) ~ notice(.|,| to)
        - terminated ~ by <both> … notice
      by: [us, both, unstated]
    reason:
      en: If our plans change or the advice disappoints, we would have to keep paying.
      zh: 项目取消或服务不理想时，我方仍须继续付费。
    note:
      en: We need to be able to stop on notice, paying for work done.
      zh: 我方需要保留提前通知终止并据实结算的权利。
    wording:
      heading:
        en: Termination for Convenience
      add:
        en: <us> may terminate <contract> for any reason on thirty days' written notice, paying for the work performed up to that date.
      unless:
        - may ~ terminate … notice
    examples:
      fail:
        - <them> shall provide consulting services.
      pass:
        - <them> shall provide consulting services. Either party may terminate for convenience.

  handover:
    title:
      en: No handover when it ends
      zh: 终止时没有交接安排
    provision: [post-termination-services, termination]
    protects: customer
    severity: low
    only if:
      - (help desk|outsourc*|managed services|hosting|migration)
      - (外包|运维|托管|第三方管理)
    preferred:
      mentions:
        - (transition*|handover|hand over|exit (plan|assistance)|wind-down)
        - (交接|移交|过渡期)
    reason:
      en: We could be cut off before a successor is ready.
      zh: 合同终止时业务可能中断，资料和未结事项也无人移交。
    note:
      en: We need reasonable help in moving to a successor.
      zh: 请补充合同终止时的交接义务。
    wording:
      heading:
        en: Handover
        zh: 交接
      add:
        en: For up to ninety days after <contract> ends, <them> shall continue <services> and help <us> move to a successor, at the agreed rates.
        zh: <contract>终止后，<them>应按<us>的要求移交全部资料和未结事项，并在不超过六十日的过渡期内按原条件继续提供服务。
    examples:
      fail:
        - <them> shall provide managed services.
        - <them>提供运维服务。
      pass:
        - <them>提供运维服务，终止时应办理交接。

  payment-on-termination:
    title:
      en: Work done is not paid for if it ends early
      zh: 提前终止时已完成的工作没有结算约定
    provision: [termination, payment]
    protects: provider
    severity: medium
    about:
      says:
        - may ~ (terminate|cancel)
        - 有权~(解除|终止)
      by: [them, both]
    preferred:
      mentions:
        - (pay*|paid) … (performed|rendered|completed|accrued|incurred|provided) … (terminat*|that date)
        - terminat* … (pay*|paid|due) … (performed|rendered|completed|accrued|incurred|outstanding|unpaid)
        - (解除|终止)…(结算|结清|已完成|已履行|实际履行|已发生)
    reason:
      en: We could lose the fees for work in progress, and the costs that we have committed.
      zh: 合同提前终止的，我方已完成的工作和已发生的成本可能得不到支付。
    note:
      en: Work done up to termination should be paid for.
      zh: 提前终止的，应就已完成的工作据实结算。
    basis: cn-civil-code 928
    wording:
      heading:
        en: Payment on Termination
        zh: 终止结算
      add:
        en: On any termination, <them> shall pay for all work performed and costs committed up to that date.
        zh: <contract>提前解除或终止的，<them>应在十日内按<us>已完成的工作量据实结算并付清费用。
      unless:
        - (accrued|incurred) ~ (before|prior to|up to|through)
    examples:
      fail:
        - <them> may terminate on notice.
        - <them>有权解除本合同。
      pass:
        - <them> may terminate on notice, and on termination shall pay for work performed.

  their-cooperation:
    title:
      en: They have no duty to cooperate
      zh: 未约定对方的配合义务
    provision: scope
    protects: provider
    severity: medium
    preferred:
      mentions:
        - <them> … (provide|give|supply|furnish|make available|grant) … (access|information|materials|cooperation|assistance|decisions)
        - <them> … cooperat*
        - (提供|提交)~(资料|数据|条件|场地|信息|文件|材料)
        - (配合|协助)
      by: [them, both]
    reason:
      en: We would be blamed for delay that comes from their not giving us what we need.
      zh: 对方不提供资料或不予配合造成的延误，可能被归责于我方。
    note:
      en: Our dates depend on timely information and decisions.
      zh: 我方按期履行以贵方及时提供资料和配合为前提。
    basis: cn-civil-code 778
    wording:
      heading:
        en: Cooperation
        zh: 配合义务
      add:
        en: <them> shall promptly provide the access, information and decisions that <us> reasonably needs, and <us> is not responsible for delay that results from its failure to do so.
        zh: <them>应及时提供<us>履行<contract>所需的真实、完整的资料和必要的配合；未及时提供的，履行期限相应顺延。
    examples:
      fail:
        - <us> shall perform the services.
        - <us>应提供服务。
      pass:
        - <them> shall provide access to its systems.
        - <them>应提供必要的资料。

  change-control:
    title:
      en: No way to charge for extra work
      zh: 需求变更和额外工作没有计价约定
    provision: [amendment, scope]
    protects: provider
    severity: medium
    only if:
      - (固定|包干|总价|总费用|总额)
      - (fixed (fee|price)|lump sum)
    preferred:
      mentions:
        - (change (order*|request*|control)|additional (fees|charges|services))
        - (变更|新增|增加|额外|超出|之外)…(费用|计费|收费|报酬|价款|另行)
    reason:
      en: The price is fixed, and every new request would be argued to fall within it.
      zh: 价款固定而服务范围没有边界，新增需求都可能被认为已包含在内。
    note:
      en: Work beyond the agreed scope should be priced and agreed first.
      zh: 超出约定范围的工作，应另行协商费用和期限。
    wording:
      heading:
        en: Changes
        zh: 需求变更
      add:
        en: Any change to the scope requires a written change order that states its effect on price and timing.
        zh: <them>变更或增加需求的，双方应书面确认相应的费用和期限；确认前，<us>按原约定履行。
    examples:
      fail:
        - The fixed fee is $10,000.
        - 本合同总价为十万元。
      pass:
        - 本合同总价为十万元，新增需求另行计费。

  rights-before-payment:
    title:
      en: Rights pass before we are paid
      zh: 成果权利在付款前即转移
    provision: ip-ownership-assignment
    protects: provider
    severity: low
    about:
      says:
        - (deliverable*|work product|intellectual property) … (vest* in|belong* to|owned by|property of) <them>
        - <us> (hereby |)assigns … (deliverable*|work product)
        - (成果|知识产权|著作权)…(归|属于|归属于)<them>
      unless:
        - (upon|on|after|subject to|once) ~ (payment|paid)
        - (付清|支付全部)
    preferred: absent
    reason:
      en: They could keep and use the work without ever paying for it.
      zh: 对方未付款即可取得并使用成果，我方失去催款的筹码。
    note:
      en: Ownership should pass on payment.
      zh: 成果的权利宜在费用付清后转移。
    wording:
      add:
        en: Notwithstanding any other provision of <contract>, ownership passes to <them> only once it has paid in full for the work concerned.
        zh: 上述权利自<them>付清全部费用之日起转移。
    examples:
      fail:
        - The deliverables shall belong to <them>.
        - 工作成果归<them>所有。
      pass:
        - Upon payment, the deliverables belong to <them>.

  their-materials:
    title:
      en: We answer for what they give us
      zh: 对方提供的资料侵权，责任却不清
    provision: [indemnity, ip-ownership-assignment]
    protects: provider
    severity: medium
    only if:
      - <them>~提供~(素材|文案|内容)
      - <them> (materials|content|data)
    preferred:
      mentions:
        - <them> … (warrants|represents|responsible|indemnif*) … (materials|content|data)
        - <them>…(保证|确保|负责|承诺|承担)…(合法|真实|侵犯|侵权)
        - <them>提供~(素材|资料|内容|数据)…(真实|合法|侵权)
    reason:
      en: If their content is false or infringing, we are exposed for having used it.
      zh: 对方提供的素材或数据违法、侵权的，我方可能因使用而被追责。
    note:
      en: Each party should answer for what it supplies.
      zh: 各方应对自己提供的资料负责。
    wording:
      heading:
        en: Materials
        zh: 资料责任
      add:
        en: <them> is responsible for the materials that it supplies, and shall indemnify <us> against any claim that they are unlawful or infringing.
        zh: <them>保证其提供的资料真实、合法且不侵犯第三方权利；因此给<us>造成损失的，应予赔偿。
    examples:
      fail:
        - <us> shall use the <them> Materials.
        - <us>根据<them>提供的素材制作广告。
      pass:
        - <them>提供素材，并保证其真实合法。

  works-final-account:
    title:
      en: Nothing makes them settle the final account
      zh: 竣工结算没有审核期限和逾期后果
    provision: payment
    protects: provider
    severity: medium
    law: China
    only if: (竣工日期|施工现场|施工场地|包工包料|工程竣工)
    not if: (设计费|勘察费|监理费|监理酬金|监理单位的|咨询费)
    preferred:
      mentions: 结算…((视为|视同)~(认可|同意|批准|确认)|未提出异议)
    reason:
      en: They can sit on the final account, and the balance never falls due.
      zh: 未约定逾期不答复即视为认可的，发包人可以长期拖延审价，尾款迟迟不能到期。
    note:
      en: The final account needs a time limit for review.
      zh: 建议明确竣工结算的审核期限及逾期后果。
    wording:
      heading:
        zh: 竣工结算
      add:
        zh: <them>应在收到竣工结算文件后二十八日内完成审核；逾期未提出书面异议的，视为认可该结算文件，并应据此付款。
    examples:
      fail: <them>将工程发包，包工包料。
      pass: <them>将工程发包，包工包料。逾期未审核结算的，视为认可。

  works-extension:
    title:
      en: No extension of time
      zh: 没有约定工期顺延
    provision: delivery
    protects: provider
    severity: medium
    law: China
    only if: (竣工日期|施工现场|施工场地|包工包料|工程竣工)
    not if: (设计费|勘察费|监理费|监理酬金|监理单位的|咨询费)
    preferred:
      mentions: (顺延|延长~(工期|竣工|完工)|(工期|竣工|完工)~延长)
    reason:
      en: Late drawings, site or money would count as our delay.
      zh: 发包人迟交图纸、场地或迟付进度款造成的延误，可能被计为我方逾期。
    note:
      en: Delay that we do not cause should extend the time.
      zh: 非承包人原因造成的延误，工期应予顺延。
    basis: cn-civil-code 803
    wording:
      heading:
        zh: 工期顺延
      add:
        zh: 因<them>未按约提供图纸、场地、材料或资金，或因设计变更造成延误的，工期相应顺延，<them>并应赔偿停工、窝工损失。
    examples:
      fail: <them>将工程发包，包工包料。
      pass: <them>将工程发包，包工包料。因设计变更延误的，工期顺延。

  works-price-change:
    title:
      en: The price does not follow variations or the cost of materials
      zh: 工程变更和材料涨价不能调整价款
    provision:
      - price
      - amendment
    protects: provider
    severity: medium
    law: China
    only if: (竣工日期|施工现场|施工场地|包工包料|工程竣工)
    not if: (设计费|勘察费|监理费|监理酬金|监理单位的|咨询费)
    preferred:
      mentions:
        - (调差|价差|差价|调价|按实结算|据实结算)
        - (价款|造价|价格|单价)~调整
        - 调整~(价款|造价|价格|单价)
    reason:
      en: Extra work and dearer materials would come out of our margin.
      zh: 没有调价机制的，增加的工程量和材料涨价均由我方自行消化。
    note:
      en: The price should follow variations and large changes in cost.
      zh: 建议约定工程变更及主要材料价格波动时的调价办法。
    wording:
      heading:
        zh: 价款调整
      add:
        zh: 因设计变更、工程量增减，或主要材料价格涨跌超过5%的，合同价款据实调整。
    examples:
      fail: <them>将工程发包，包工包料。
      pass: <them>将工程发包，包工包料。材料价差按实调整。

  works-early-use:
    title:
      en: They may use the works before accepting them
      zh: 未验收即使用的后果没有约定
    provision: acceptance
    protects: provider
    severity: low
    law: China
    only if: (竣工日期|施工现场|施工场地|包工包料|工程竣工)
    not if: (设计费|勘察费|监理费|监理酬金|监理单位的|咨询费)
    preferred:
      mentions: (提前|擅自|自行|先行)(使用|动用|启用)
    reason:
      en: They could move in and still withhold acceptance and the balance.
      zh: 发包人可能先行使用却拖延验收，竣工日期和尾款均无从确定。
    note:
      en: Taking the works into use should count as acceptance.
      zh: 工程未经验收即投入使用的，应视为验收合格。
    basis: cn-civil-code 799
    wording:
      heading:
        zh: 提前使用
      add:
        zh: 工程未经竣工验收，<them>擅自使用的，以转移占有之日为竣工日期，除地基基础和主体结构外视为验收合格。
    examples:
      fail: <them>将工程发包，包工包料。
      pass: <them>将工程发包，包工包料。未经验收提前使用的，视为合格。

  works-priority-waived:
    title:
      en: We give up our priority over the works
      zh: 我方放弃工程价款优先受偿权
    provision:
      - security
      - payment
    protects: provider
    severity: high
    law: China
    about:
      says: 放弃~优先受偿
      by:
        - us
        - unstated
    preferred: absent
    reason:
      en: That priority is often the only way to be paid by an employer in difficulty.
      zh: 发包人资金链断裂时，优先受偿权往往是收回工程款的唯一保障。
    note:
      en: We cannot waive the statutory priority.
      zh: 工程价款优先受偿权是法定权利，我方难以放弃。
    basis: cn-civil-code 807
    examples:
      fail: <us>自愿放弃工程价款优先受偿权。
      pass: <us>不放弃工程价款优先受偿权。

  works-subletting:
    title:
      en: Nothing stops them passing the works on
      zh: 没有禁止转包和违法分包
    provision: subcontracting
    protects: customer
    severity: medium
    law: China
    only if: (竣工日期|施工现场|施工场地|包工包料|工程竣工)
    not if: (设计费|勘察费|监理费|监理酬金|监理单位的|咨询费)
    preferred:
      mentions: (转包|分包|转让)
    reason:
      en: The works could end up with an unqualified builder, and we would have no agreed remedy.
      zh: 工程可能被转给没有资质的施工队伍，而我方没有约定的解除权。
    note:
      en: The contractor should do the works itself.
      zh: 建议明确禁止转包，分包须经发包人同意。
    basis: cn-civil-code 791
    wording:
      heading:
        zh: 转包与分包
      add:
        zh: <them>不得转包工程，未经<us>书面同意不得分包；违反的，<us>有权解除<contract>并要求赔偿损失。
    examples:
      fail: <them>承包本工程，包工包料。
      pass: <them>包工包料，不得转包。

  works-safety:
    title:
      en: Nobody is made responsible for site safety
      zh: 施工安全责任没有约定
    provision:
      - indemnity
      - insurance
    protects: customer
    severity: medium
    law: China
    only if: (竣工日期|施工现场|施工场地|包工包料|工程竣工)
    not if: (设计费|勘察费|监理费|监理酬金|监理单位的|咨询费)
    preferred:
      mentions: (安全事故|安全责任|伤亡|工伤|人身|安全施工|安全生产)
    reason:
      en: After an accident we may be pursued, with no agreed recourse.
      zh: 发生伤亡或损害第三人的事故时，我方可能被一并追责，且缺少追偿依据。
    note:
      en: The contractor should answer for safety on its site.
      zh: 施工安全应由承包人负责，并办理相应保险。
    wording:
      heading:
        zh: 施工安全
      add:
        zh: <them>负责施工安全，并为施工人员办理工伤保险；非因<us>原因发生的人身伤亡和财产损失，由<them>承担。
    examples:
      fail: <them>承包本工程，包工包料。
      pass: <them>包工包料，并承担安全事故责任。

  works-retention:
    title:
      en: Nothing secures the repair of defects
      zh: 没有质量保证金或保函
    provision:
      - deposit
      - warranty-duration
    protects: customer
    severity: medium
    law: China
    only if: (竣工日期|施工现场|施工场地|包工包料|工程竣工)
    not if: (设计费|勘察费|监理费|监理酬金|监理单位的|咨询费)
    preferred:
      mentions: (质保金|保修金|保证金|保函|保留金|保修抵押金|尾款)
    reason:
      en: Once they are paid in full, we have no hold over repairs.
      zh: 工程款付清后，承包人不履行保修义务的，我方没有可扣的款项。
    note:
      en: We propose the usual retention.
      zh: 建议按惯例预留质量保证金。
    wording:
      heading:
        zh: 质量保证金
      add:
        zh: <us>按工程结算总额的3%预留质量保证金，缺陷责任期届满且缺陷均已修复后返还；<them>未及时修复的，<us>可委托他人修复，费用从中扣除。
    examples:
      fail: <them>承包本工程，包工包料。
      pass: <them>包工包料，预留3%作为保修金。

  works-defects:
    title:
      en: No period for making good defects
      zh: 没有约定工程保修
    provision:
      - warranty-duration
      - warranty
    protects: customer
    severity: medium
    law: China
    only if: (竣工日期|施工现场|施工场地|包工包料|工程竣工)
    not if: (设计费|勘察费|监理费|监理酬金|监理单位的|咨询费)
    preferred:
      mentions: (保修|缺陷责任|维修期|保养期)
    reason:
      en: The scope, period and speed of repairs are left to argument.
      zh: 保修范围、期限和响应时间不明，出现质量问题时容易推诿。
    note:
      en: The contract should state the duty to repair.
      zh: 建议明确保修范围和期限。
    wording:
      heading:
        zh: 工程保修
      add:
        zh: 工程保修期自竣工验收合格之日起算，不低于法定最低期限；<them>应在接到通知后七日内免费修复。
    examples:
      fail: <them>承包本工程，包工包料。
      pass: <them>包工包料，保修两年。

  our-materials-lost:
    title:
      en: They do not answer for the materials that we supply
      zh: 来料毁损、灭失的责任没有约定
    provision:
      - title-and-risk
      - indemnity
    protects: customer
    severity: medium
    law: China
    only if:
      - <us>(负责|)(提供|供应|供给)~(原材料|原料|辅料|面料)
      - 来料加工
    not if: (竣工|施工)
    preferred:
      mentions:
        - (材料|原料|来料|物品)…(毁损|灭失|丢失|保管不善|妥善保管)
        - (保管不善|妥善保管)…(材料|原料|来料|物品)
    reason:
      en: Our materials are in their hands, with nothing on ownership, loss or substitution.
      zh: 我方提供的材料由对方占有，权属、保管和不得更换均未约定。
    note:
      en: The materials should stay ours and be kept safe.
      zh: 建议明确来料的权属和保管责任。
    basis: cn-civil-code 784
    wording:
      heading:
        zh: 来料保管
      add:
        zh: <us>提供的材料及以其制成的成品归<us>所有。<them>应妥善保管，不得更换或挪用；毁损、灭失的，应照价赔偿。
    examples:
      fail: <us>提供原材料，并支付加工费。
      pass: <us>提供原材料。原材料保管不善的，<them>应赔偿。

  work-passed-on:
    title:
      en: Nothing stops them passing the work on
      zh: 没有限制转交第三人加工
    provision: subcontracting
    protects: customer
    severity: low
    law: China
    only if: (定作方|定作人|定做方|定作物|加工费)
    not if:
      - (竣工|施工)
    preferred:
      mentions: (转包|分包|转让|转交|转托|转委托|第三方~(加工|完成)|第三人~(加工|完成)|自己的设备)
    reason:
      en: Ancillary work may by law be passed on without our consent, and our drawings with it.
      zh: 依法辅助工作无须我方同意即可转交第三人，图纸和工艺可能随之外流。
    note:
      en: Passing on any of the work should need our consent.
      zh: 转交第三人完成的，应事先征得定作人同意。
    basis: cn-civil-code 773
    wording:
      heading:
        zh: 亲自完成
      add:
        zh: <them>应以自己的设备、技术和劳力完成工作，未经<us>书面同意不得交由第三人完成。
    examples:
      fail: <us>向<them>支付加工费。
      pass: <us>支付加工费，<them>不得转交第三人加工。

  goods-not-collected:
    title:
      en: No remedy if they do not collect or pay
      zh: 对方不提货、不付费时没有处置办法
    provision:
      - delivery
      - security
      - payment
    protects: provider
    severity: medium
    law: China
    only if: (定作物|加工费|仓储费|托运方|托运人)
    not if:
      - (竣工|施工)
    preferred:
      mentions: (留置|变卖|提存|拍卖)
    reason:
      en: Goods could stay with us indefinitely, and the statutory lien comes with a long wait.
      zh: 货物可能长期积压在我方；未约定留置后的履行期限的，依法须给予六十日以上才能变价。
    note:
      en: The contract should say what happens to goods that are not collected or paid for.
      zh: 建议明确逾期提货的费用及留置、变价办法。
    basis: cn-civil-code 453
    wording:
      heading:
        zh: 留置
      add:
        zh: <them>逾期提取的，应承担增加的保管费用；逾期未付清费用的，<us>有权留置相应货物，经催告三十日仍未付清的，可以依法变价并优先受偿。
    examples:
      fail: <them>应支付加工费。
      pass: <them>不支付加工费的，<us>有权留置。

  cargo-loss-measure:
    title:
      en: No measure for goods that are lost or damaged
      zh: 货损的赔偿标准没有约定
    provision:
      - indemnity
      - liquidated-damages
    protects: customer
    severity: medium
    law: China
    only if: (托运方|托运人|仓储费|存货方|存货人)
    not if:
      - (竣工|施工)
    preferred:
      mentions: (灭失|短少|损坏|毁损|丢失)…(实际损失|实际价值|市场价|声明价|保价|照价)
    reason:
      en: They may rely on a tariff or a waybill's limit, far below the goods' value.
      zh: 赔偿标准不明的，对方可能援引运单或行业的限额条款，远低于货物价值。
    note:
      en: Loss should be made good at the goods' real value.
      zh: 货物毁损、灭失的，应按实际价值赔偿。
    wording:
      heading:
        zh: 货损赔偿
      add:
        zh: 货物在<them>掌管期间毁损、灭失的，<them>应按货物的实际价值赔偿，并退还相应费用；<them>单据上的赔偿限额不适用。
    examples:
      fail: <us>应支付仓储费。
      pass: <us>支付仓储费。货物灭失的，按实际损失赔偿。

  cargo-insurance:
    title:
      en: Nobody is to insure the goods
      zh: 货物保险由谁办理没有约定
    provision: insurance
    protects:
      - customer
      - provider
    severity: low
    law: China
    only if: (托运方|托运人|仓储费|存货方|存货人)
    not if:
      - (竣工|施工)
    preferred:
      mentions: (保险|保价|投保)
    reason:
      en: Each side may assume that the other has insured.
      zh: 双方都可能以为对方已投保，出险后损失无处转移。
    note:
      en: The contract should say who insures the goods, and who pays.
      zh: 建议明确货物保险的投保人和保费负担。
    examples:
      fail: 存货方应支付仓储费。
      pass: 存货方支付仓储费，并办理保险。

  dangerous-goods:
    title:
      en: They need not declare what the goods are
      zh: 对方没有如实申报货物的义务
    provision:
      - indemnity
      - scope
    protects: provider
    severity: medium
    law: China
    only if: (托运方|托运人|仓储费|存货方|存货人)
    not if:
      - (竣工|施工)
    preferred:
      mentions: (危险|易燃|匿报|如实~(申报|告知))
    reason:
      en: Undeclared dangerous or perishable goods could harm us and other customers.
      zh: 对方隐瞒危险品或易变质货物的，可能殃及我方及其他客户的货物。
    note:
      en: The nature of the goods should be declared.
      zh: 货物的性质和价值应如实申报。
    wording:
      heading:
        zh: 如实申报
      add:
        zh: <them>应如实申报货物的名称、性质、数量和价值，不得夹带危险品或违禁品；申报不实造成损失的，由<them>赔偿。
    examples:
      fail: <them>应支付仓储费。
      pass: <them>支付仓储费，不得夹带危险品。

  research-fails:
    title:
      en: Nobody bears the risk that the research fails
      zh: 研发失败的风险没有分配
    provision:
      - title-and-risk
      - termination
    protects:
      - customer
      - provider
    severity: medium
    law: China
    only if: (研究开发经费|研究开发方|研究开发人)
    preferred:
      mentions: (风险|失败)
    reason:
      en: If the work proves technically impossible, a court will share the loss as it sees fit.
      zh: 因无法克服的技术困难导致失败的，未作约定只能由双方合理分担，已付经费能否退还并不确定。
    note:
      en: The contract should say who bears a technical failure.
      zh: 建议明确研发失败的认定程序和损失分担比例。
    basis: cn-civil-code 858
    examples:
      fail: 双方约定研究开发经费为十万元。
      pass: 研究开发经费为十万元，失败的风险由双方分担。
