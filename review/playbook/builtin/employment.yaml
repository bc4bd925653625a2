# Positions on employment: first under PRC law, in Chinese, then for US and UK agreements, in English.
name:
  en: Employment
  zh: 劳动用工
  pt: Trabalho
rules:
  volunteered-surcharge:
    title:
      en: We promise a surcharge that the law does not impose
      zh: 主动承诺了法定之外的加付赔偿
    provision: [liquidated-damages, wages]
    protects: employer
    severity: high
    law: China
    about:
      says:
        - (加付|加发)…(赔偿金|补偿金)
        - 额外(的|)(经济|)补偿金
        - (另外|另行|额外|加倍)(支付|发给)…<percent>~(补偿金|赔偿金)
        - (拖欠|克扣|未按时|逾期|迟延)~(工资|报酬|发薪)…<percent>~(赔偿|补偿|违约金|滞纳金)
      unless:
        - (责令|竞业|代通知)
    preferred: absent
    reason:
      en: The statutory surcharge is due only after an official order is ignored, and the old 25% and 50% extras are repealed. Written here, one late payment is enough to claim them.
      zh: 加付赔偿金以劳动行政部门责令支付后仍不支付为前提，25%、50%的额外补偿金所依据的办法也已废止；写入合同即成为约定义务，一次迟发员工即可直接主张。
    note:
      en: We propose to leave the consequences of late payment to the law.
      zh: 迟延支付的责任法律已有规定，建议依法处理。
    basis: cn-labor-contract-law 85
    wording:
      change:
        (应|应当|须|需)[(按|按照)…<percent>…(加付|加发|支付)~(赔偿金|补偿金)]: 依法承担相应责任
        '[(加付|加发|另外支付|另行支付|额外支付)…<percent>~(赔偿金|补偿金)]': 依法承担相应责任
    examples:
      fail:
        - <us>拖欠工资的，应按欠付金额的50%加付赔偿金。
        - <us>克扣工资的，除补发外，还应加发所欠工资25%的经济补偿金。
      pass:
        - <us>经劳动行政部门责令仍不支付的，依法加付赔偿金。

  staff-secrecy-expires:
    title:
      en: Secrecy ends at a fixed date after the job
      zh: 保密义务在离职若干年后到期
    provision: confidentiality
    protects: employer
    severity: high
    law: China
    about:
      mentions:
        - (离职|解除|终止|期满|结束)~(后|起)~<period>…(保密|保守|泄露|披露)
        - 保密(义务的|)(期限|期间|期)…<period>
        - 保密义务…(离职|解除|终止)~(后|起)~<period>
      unless:
        - (公开|公知|公众所知|长期|永久|无限期|竞业|返还|归还|交还|脱密)
    preferred: absent
    reason:
      en: Once the period runs out, the former employee can argue that we gave up protecting secrets that are still valuable. Two years is the limit for a non-compete, not for secrecy.
      zh: 期限届满后，员工可主张公司已不再要求保密，仍有价值的商业秘密将失去合同保护。二年是竞业限制的上限，保密义务不受此限。
    note:
      en: Trade secrets should stay protected for as long as they are secret.
      zh: 商业秘密在公开之前均应予以保密，建议相应调整保密期限。
    basis: cn-labor-contract-law 23
    wording:
      add:
        zh: 但对于构成商业秘密的信息，<them>的保密义务不受上述期限限制，持续至该信息依法公开之日止。
    examples:
      fail:
        - <them>在离职后两年内应保守<us>的商业秘密。
        - 保密期限为劳动关系存续期间及其后三年。
      pass:
        - <them>离职后仍应保密，直至该信息公开。

  imposed-move:
    title:
      en: They may change our post or place of work alone
      zh: 单位可单方调岗或变更工作地点
    provision: post-and-place
    protects: employee
    severity: high
    law: China
    about:
      says:
        - (有权|可以|可)…(调整|调动|变更|变动|调换|改变|调配)~(岗位|工作地|工种|职务|职位|工作内容|工作部门|<us>的工作)
        - (有权|可以|可)…(岗位|工作地点|工种|职位)~(进行|作出|予以|做)~(调整|变更|调动)
        - (服从|接受)…(调动|调岗|调配|调遣|(岗位|地点|工作)~(调整|变动))
        - (有权|可以|可)~(安排|派|调)<us>(到|至|往)~(其他|外地|异地|关联|分支|各地)
        - 工作地点…(全国|中国境内|业务~(所在地|覆盖|涉及))
      unless:
        - (协商一致|协商同意|(经|征得|取得)~<us>~同意|(经|与)~协商|不(能|)胜任|医疗期)
    preferred: absent
    reason:
      en: They could move us to another city or a lesser post, and treat a refusal as misconduct, with no severance.
      zh: 单位可据此将我方调往外地或调任低岗，不服从即可能被按违纪解除，且拿不到经济补偿。
    note:
      en: A change of post or of city should be agreed in writing.
      zh: 岗位和工作地点是合同的必备条款，重大调整建议经双方书面协商一致。
    basis: cn-labor-contract-law 35
    wording:
      add:
        zh: 但调整应当合理且不得降低<us>的工资待遇；跨城市变更工作地点或实质变更岗位的，应经<us>书面同意。
    examples:
      fail:
        - <them>有权根据经营需要调整<us>的工作岗位和工作地点。
        - <us>应无条件服从<them>的岗位调整。
      pass:
        - 经双方协商一致，<them>可以调整<us>的工作岗位。

  imposed-pay-cut:
    title:
      en: They may cut our pay alone
      zh: 单位可单方调整工资
    provision: wages
    protects: employee
    severity: high
    law: China
    about:
      says:
        - (有权|可以|可)…(调整|降低|调低|下调|变更|核减)~(工资|薪酬|薪资|报酬|薪金)
        - (有权|可以|可)…(工资|薪酬|薪资|报酬)~(进行|作出|予以)~调整
        - (薪随岗变|岗变薪变|易岗易薪|以岗定薪)
        - (工资|薪酬|薪资|报酬)~(随之|相应|随岗位)~(调整|变动|变化)
      unless:
        - (协商一致|协商同意|(经|征得|取得)~<us>~同意|不(得|)(降低|低于原)|最低工资标准~调整)
    preferred: absent
    reason:
      en: The agreed wage would be only what they choose to pay from month to month.
      zh: 约定的工资可被单位以经营状况、考核或调岗为由随时下调，我方的收入没有保障。
    note:
      en: A reduction in pay should be agreed in writing.
      zh: 降低劳动报酬属于变更合同，建议以双方书面协商一致为前提。
    basis: cn-labor-contract-law 35
    wording:
      add:
        zh: 但降低<us>工资标准的，应经双方书面协商一致。
    examples:
      fail:
        - <them>可根据经营状况调整<us>的工资。
      pass:
        - 经双方协商一致，可以调整<us>的工资。

  wage-unstated:
    title:
      en: The wage is not stated
      zh: 没有写明工资数额
    provision: wages
    protects: [employer, employee]
    severity: high
    law: China
    preferred:
      mentions:
        - (工资|月薪|年薪|薪酬|薪资|薪金|报酬|底薪|时薪|日薪)…(<amount>|元|人民币)
        - (工资|月薪|年薪|薪酬|薪资)~(见|详见|以)~(附件|录用通知|聘用通知|确认)
    only if:
      - (劳动合同|聘用合同|用工合同)
    reason:
      en: Pay is a mandatory term. Left to internal rules, it cannot be proved, and neither can overtime pay or severance, which are worked out from it.
      zh: 劳动报酬是必备条款。只援引内部制度而不写数额，工资标准以及据以计算的加班费、经济补偿都容易发生争议。
    note:
      en: Please state the monthly wage, its parts, the pay day and any probation wage.
      zh: 请写明月工资的数额、构成、发薪日及试用期工资。
    basis: cn-labor-contract-law 17
    examples:
      fail:
        - 本劳动合同期内，工资按公司薪酬制度执行。
      pass:
        - 本劳动合同期内，月工资为8000元。

  social-insurance-absent:
    title:
      en: No duty to pay the statutory social insurance
      zh: 没有依法缴纳社会保险的约定
    provision: social-insurance
    protects: [employer, employee]
    severity: high
    law: China
    only if:
      - (劳动合同|聘用合同|用工合同)
    preferred:
      mentions:
        - (缴|交纳|参加|办理|购买|投保)…(社会保险|社保|五险)
        - (社会保险|社保|五险)…(缴|交纳|参加|办理|规定执行)
        - (缴|交纳|参加)…养老…工伤
        - (大病~统筹|待业保险|退休养老(基金|金|保险)|劳动保险(基金|金|费)|养老保险手册|退休统筹)
    reason:
      en: It is a mandatory term. Without cover the employee loses benefits and may leave with severance, and the employer owes arrears and bears any injury itself.
      zh: 社会保险是必备条款。未依法参保，员工无法享受待遇并可解除合同、主张经济补偿，单位则须补缴并自行承担工伤等费用。
    note:
      en: We propose to record the statutory duty to enrol and contribute.
      zh: 建议补充依法参加社会保险的条款。
    basis:
      - cn-labor-contract-law 17
      - cn-social-insurance-law 58
    wording:
      heading:
        zh: 社会保险
      add:
        zh: 双方自用工之日起依法参加养老、医疗、失业、工伤、生育保险，按时足额缴纳社会保险费，个人应缴部分从工资中代扣代缴。
    examples:
      fail:
        - 本劳动合同期内，福利待遇按公司规定执行。
      pass:
        - 本劳动合同期内，双方依法缴纳社会保险费。

  extra-dismissal-grounds:
    title:
      en: They may dismiss on grounds that the law does not give
      zh: 单位的解除事由超出法定范围
    provision: termination
    protects: employee
    severity: high
    law: China
    about:
      mentions:
        - (不服从|拒绝|拒不接受)~(调|安排|加班|出差)…(解除|辞退|严重违|自动离职|自行离职)
        - (未完成|未达到|未达|不达标|不合格)…(立即|随时|直接|有权)(解除|辞退)
        - 视为~(自动|自行|主动)(离职|辞职|解除)
        - (违反|不遵守)~(任何|任一)…(解除|辞退)
        - (经营需要|业务调整|架构调整|效益)…(有权|可以|可)~(解除|辞退)
        - <them>认为…(解除|辞退)
        - (暂行规定|厂规|实施办法)…(可以解除|辞退|自行终止)
        - (解除|辞退|严重违反)…((未完成|未达到|未达成)~(指标|业绩|任务|目标)|(不服从|拒绝|拒不接受)~(调|安排|加班)|(透露|打听|讨论)~(工资|薪))
      unless:
        - (试用|培训或|<us>(可以|有权|可)~解除)
    preferred: absent
    reason:
      en: The clause lets them present an ordinary dismissal as our fault, to avoid notice and severance.
      zh: 单位可借此把一般的业绩或管理问题当作过错解除，规避提前通知和经济补偿。
    note:
      en: Dismissal should follow the statutory grounds and procedure.
      zh: 解除劳动合同建议以法定事由和程序为准。
    basis:
      - cn-labor-contract-law 39
      - cn-labor-contract-law 40
    examples:
      fail:
        - <us>不服从调岗的，<them>可以立即解除合同。
        - <us>连续两个月未完成业绩的，<them>有权解除合同。
      pass:
        - <us>严重失职并造成重大损害的，<them>可以解除合同。
    wording:
      heading:
        zh: 解除事由
      add:
        zh: <contract>所列解除事由超出《中华人民共和国劳动合同法》第三十九条至第四十一条规定范围的，不作为<them>单方解除的依据。

  probation-at-will:
    title:
      en: Dismissal in probation needs no ground
      zh: 试用期内可无理由解除
    provision: [probation, termination]
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      mentions:
        - 试用期~(内|间)…(<both>|单位|公司)~(均可|都可|均有权|都有权|可随时|可以随时|有权随时)~(解除|辞退|终止)
        - 试用期…(无需|无须|不需)~理由
        - 试用期…(任何理由|无条件)~(解除|辞退)
      unless:
        - (录用条件|不合格|不符合)
    preferred: absent
    reason:
      en: Even in probation the employer needs a statutory ground and must give its reasons. Otherwise the dismissal is unlawful.
      zh: 试用期内单位解除合同同样须有法定事由并说明理由，否则构成违法解除。
    note:
      en: We propose to follow the statutory rule on probation.
      zh: 试用期解除建议按法定条件执行。
    basis: cn-labor-contract-law 21
    covered by: prc-termination-conditions
    wording:
      add:
        zh: 但用人单位在试用期内解除<contract>的，应具备法定事由并说明理由。
    examples:
      fail:
        - 试用期内，双方均可随时解除合同。
      pass:
        - 试用期内不符合录用条件的，公司可随时解除合同。

  agreed-end-conditions:
    title:
      en: The job may end on agreed conditions
      zh: 约定了法定之外的终止条件
    provision: termination
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      mentions:
        - 约定的~终止~条件
        - 终止(合同的|)条件~(出现|成就|为|如下|是)
        - 约定~(发生|出现)时~终止
      unless:
        - 法定终止
    preferred: absent
    reason:
      en: Only the statutory events end an employment contract. Ending it on an agreed one is unlawful, and costs double severance.
      zh: 劳动合同只能因法定情形终止，约定的终止条件无效；据此终止属于违法，将产生二倍赔偿金的争议。
    note:
      en: We propose to refer to the statutory grounds.
      zh: 建议将终止条件改为法定情形。
    basis: cn-labor-contract-regulation 13
    covered by: prc-termination-conditions
    wording:
      change:
        <both>约定的(合同|劳动合同|)终止条件: 法定终止情形
        (本合同|合同|当事人|)约定的(合同|劳动合同|)终止条件: 法定终止情形
    examples:
      fail:
        - 双方约定的终止条件出现时，本合同终止。
      pass:
        - 出现法定情形时，本合同终止。

  outdated-dismissal:
    title:
      en: Dismissal follows repealed rules
      zh: 沿用开除、除名等已废止的解除方式
    provision: termination
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      mentions:
        - (除名|劳动教养|劳教)
        - 合同(即|)(自行|自动)解除
    preferred: absent
    reason:
      en: Striking off, re-education through labour and automatic ending are gone. A job ended in those ways is ended unlawfully.
      zh: 除名、劳动教养所依据的规定已废止，劳动合同也不会自行解除；照此办理属于违法解除。
    note:
      en: We propose to use the present grounds and procedure.
      zh: 建议改按现行法定事由和程序解除。
    basis: cn-labor-contract-law 39
    covered by: prc-termination-conditions
    examples:
      fail:
        - 员工被除名的，劳动合同自行解除。
      pass:
        - 员工被依法追究刑事责任的，公司可以解除合同。

  staff-fines:
    title:
      en: The employer may fine the employee
      zh: 约定了对员工的罚款或经济处罚
    provision: [liquidated-damages, wages]
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      says:
        - (罚款|经济处罚|罚金|扣罚)
        - (违纪|违章|违反|迟到|旷工)…(给予|予以|进行)~处罚
        - (迟到|早退|旷工)…扣~(<amount>|<period>~工资|倍)
      unless:
        - (行政处罚|行政机关|政府|交通|治安|刑事)
    preferred: absent
    reason:
      en: An employer has no power to fine. Fines taken from pay count as withheld wages, over which the employee may leave and claim severance.
      zh: 用人单位没有罚款权，从工资中扣取罚款可被认定为克扣工资，员工可要求返还，并可据此解除合同、主张经济补偿。
    note:
      en: Misconduct is better met by lawful discipline, and loss by compensation.
      zh: 违纪行为建议依法给予纪律处分，造成损失的依法赔偿，不设罚款。
    basis: cn-wage-payment-provisions 15
    covered by: prc-employee-penalty
    wording:
      change:
        (给予|予以)(必要的|相应的|相应|)[(经济处罚|处罚)]: 纪律处分
        (处以|予以|给予|进行)(<amount>(的|)|)罚款(<amount>|): 依法给予纪律处分
        、[(罚款|经济处罚)]: ''
        (一次|每次|的,)[罚款<amount>]: 依法给予纪律处分
    examples:
      fail:
        - 员工违反纪律的，公司有权处以200元罚款。
        - 员工违章的，公司可给予经济处罚。
      pass:
        - 员工违反纪律的，公司可依法给予警告。

  bare-service-period:
    title:
      en: A service period or repayment not tied to funded training
      zh: 服务期或费用返还不以专项培训为前提
    provision: [liquidated-damages, expiration-date]
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      mentions:
        - (必须|须|应|承诺|保证)~(服务|工作)(期限|年限|期|满|至少|不少于)~<period>
        - 服务期(限|)(为|不少于|不得少于)~<period>
        - (偿付|赔偿|返还|退还|偿还|承担)~(培训费|招接收费|招录费|招聘费|落户)
        - (培训|进修|分房|落户|户口)…(离职|辞职|调动)…(赔偿|违约金)
      unless:
        - (专项培训|专业技术培训|尚未履行|未履行部分|未履行的服务期)
    preferred: absent
    reason:
      en: Only funded specialist training supports a service period with a penalty, and then only for the unserved share of its cost. Anything wider fails, but still deters the employee from leaving.
      zh: 只有单位出资的专项培训才能约定服务期违约金，且以未履行部分应分摊的培训费为限；超出部分难获支持，却会在离职时引发争议。
    note:
      en: We propose to tie this to funded specialist training, and to the time unserved.
      zh: 建议将服务期限于专项培训，并按未履行的期间分摊费用。
    basis:
      - cn-labor-contract-law 22
      - cn-labor-contract-law 25
    covered by: [prc-training-penalty, prc-employee-penalty]
    wording:
      add:
        zh: 但服务期及相应的费用偿还仅适用于单位出资进行专业技术培训的情形，偿还金额不超过服务期尚未履行部分所应分摊的培训费用。
    examples:
      fail:
        - 员工必须为公司服务满五年。
        - 员工提前离职的，应返还培训费。
      pass:
        - 公司提供专项培训的，服务期为三年。

  unwritten-non-compete:
    title:
      en: A non-compete is mentioned but not set out
      zh: 提到竞业限制却没有具体约定
    provision: non-compete
    protects: employer
    severity: high
    law: China
    about:
      mentions:
        - 竞业(限制|禁止)
      unless:
        - (无需|无须|不承担|不负|不适用|不受|不约定)~竞业
    preferred:
      mentions:
        - 竞业…<period>
        - <period>…(竞业|竞争|同类)
        - 竞业…(另行|另签|协议)
        - (另行|另签|签订|签署)~竞业
        - (离职|解除|终止)~后…不得…(竞争|同类|同行|相同或|类似的业务|类似业务)
    reason:
      en: With no scope, period or compensation, it cannot stop a key employee from joining a competitor.
      zh: 没有范围、地域、期限和补偿，竞业限制无从执行，核心员工离职后可径直加入竞争对手。
    note:
      en: We propose to settle the terms in a separate agreement.
      zh: 建议另行签订协议，明确竞业限制的具体内容。
    basis:
      - cn-labor-contract-law 23
      - cn-labor-contract-law 24
    wording:
      add:
        zh: <them>知悉<us>商业秘密的，双方应另行签订竞业限制协议，明确竞业限制的范围、地域、期限、按月支付的经济补偿及违约金。
    examples:
      fail:
        - <them>违反竞业限制的，应承担责任。
      pass:
        - <them>离职后一年内负有竞业限制义务。
        - 员工离职后无需承担竞业限制义务。

  undefined-non-compete:
    title:
      en: We answer for a non-compete that is not set out
      zh: 竞业限制内容不明却要承担责任
    provision: non-compete
    protects: employee
    severity: high
    law: China
    about:
      mentions:
        - 竞业(限制|禁止)
      unless:
        - (无需|无须|不承担|不负|不适用|不受|不约定)~竞业
    preferred:
      mentions:
        - 竞业…<period>
        - <period>…(竞业|竞争|同类)
        - 竞业…(另行|另签|协议)
        - (另行|另签|签订|签署)~竞业
        - (离职|解除|终止)~后…不得…(竞争|同类|同行|相同或|类似的业务|类似业务)
    reason:
      en: They could invoke it against any next job, while promising no compensation.
      zh: 范围、期限和补偿均未约定，单位可能借此干预我方再就业，却不承担补偿义务。
    note:
      en: A non-compete should apply only once its terms are agreed.
      zh: 竞业限制建议以另行书面约定为前提。
    basis:
      - cn-labor-contract-law 23
      - cn-labor-contract-law 24
    covered by: prc-non-compete-pay
    wording:
      add:
        zh: 双方未另行书面约定竞业限制的范围、地域、期限及按月支付的经济补偿的，<us>离职后不承担竞业限制义务。
    examples:
      fail:
        - <us>违反竞业限制的，应承担责任。
      pass:
        - 竞业限制事宜由双方另行约定。
        - 员工离职后无需承担竞业限制义务。

  sweeping-non-compete:
    title:
      en: The non-compete reaches too far
      zh: 竞业限制的范围或地域过宽
    provision: non-compete
    protects: employee
    severity: high
    law: China
    about:
      mentions:
        - (竞业|竞争)…(全球|全世界|境内外|国内外|全国|中国境内|不限地域|任何地区|任何国家)
        - (全球|全世界|境内外|国内外|全国|中国境内)…(竞业|竞争|同类|相同或)
        - 不得~(从事|加入|任职|进入|受聘|到|在)…(同行业|相关行业|类似行业|上下游|可能~竞争)
        - 竞争(对手|单位|企业)~由<them>~(认定|确定|指定)
    preferred: absent
    reason:
      en: It could keep us out of the whole trade, far beyond the secrets that we will know.
      zh: 限制远超我方可能知悉的商业秘密，离职后可能无法在本行业就业。
    note:
      en: The restriction should match the secrets actually known.
      zh: 竞业限制的范围和地域建议与实际知悉的商业秘密相适应。
    basis: cn-labor-dispute-interp-2 13
    wording:
      add:
        zh: 但竞业限制仅限于与<us>实际知悉的商业秘密直接相关的竞争业务，以及<us>任职期间实际负责的地域。
    examples:
      fail:
        - <us>离职后不得在全球范围内从事竞争业务。
      pass:
        - <us>离职后不得在本市从事同类业务。
        - 工资不得低于同行业的最低水平。

  thin-non-compete-pay:
    title:
      en: Low compensation for the non-compete
      zh: 竞业限制补偿偏低
    provision: non-compete
    protects: employee
    severity: high
    law: China
    about:
      mentions:
        - 竞业…补偿…<percent>
        - 竞业…<percent>~补偿
        - 补偿(金|)(的|)标准…工资的<percent>
        - <percent>~竞业~补偿
      in: non-compete
      unless:
        - 违约金
    reason:
      en: Courts award 30% of average pay where nothing is agreed, so this is worse than silence.
      zh: 未约定补偿时，法院按离职前十二个月平均工资的30%支持，该标准比不作约定还低。
    note:
      en: Compensation should reflect the earnings given up.
      zh: 竞业限制补偿建议与择业受限的程度相当。
    basis: cn-labor-dispute-interp-1 36
    examples:
      fail:
        - 竞业限制期间，<them>按月支付补偿，标准为月工资的10%。
      pass:
        - 竞业限制期间，<them>按月支付补偿，标准为月工资的50%。
    preferred:
      percent: at least 30
      percent a month: at least 30

  heavy-non-compete-penalty:
    title:
      en: A heavy penalty on the non-compete
      zh: 竞业限制违约金过重
    provision: [non-compete, liquidated-damages]
    protects: employee
    severity: medium
    law: China
    about:
      mentions:
        - 竞业…违约金…(倍|万|<amount>)
        - 竞业…(倍|万|<amount>)~违约金
        - 违反(本条|前款|上述)…违约金~(倍|万|<amount>)
      unless:
        - (酌减|不超过|为限)
    preferred: absent
    reason:
      en: 'Compare it with the compensation: a penalty of years of pay would have to be reduced in court, at our risk.'
      zh: 请与补偿总额对照：违约金往往数倍于补偿，一旦发生争议，只能由我方请求酌减，结果难料。
    note:
      en: The penalty should be in proportion to the compensation.
      zh: 违约金建议与竞业限制补偿的数额相当。
    wording:
      add:
        zh: 但违反竞业限制的违约金以<us>已实际领取的竞业限制经济补偿总额的两倍为限。
    examples:
      fail:
        - <us>违反竞业限制的，应支付违约金100万元。
      pass:
        - <us>违反竞业限制的，应返还补偿。
    only if:
      - (竞业|竞争)

  non-compete-release:
    title:
      en: We cannot choose whether the non-compete applies
      zh: 没有保留是否启动竞业限制的选择权
    provision: non-compete
    protects: employer
    severity: medium
    law: China
    about:
      mentions:
        - (离职|解除|终止)~后…不得…(竞争|同类|同行|相同或|类似的业务|类似业务)
        - 竞业(限制|禁止)(的|)(期限|期间|期)~<period>
        - (离职|解除|终止)~后~<period>…竞业
    preferred:
      mentions:
        - (有权|可以|可)…(免除|豁免|放弃|解除|终止|缩短|启动)~竞业
        - (通知|决定|告知|确认)…(是否|无需|无须|不必)…竞业
        - 竞业…(以|按)~通知~(为准|确定)
        - 竞业…(有权|可以|可)~(免除|豁免|放弃|提前解除)
    reason:
      en: Every leaver who keeps to it can claim monthly compensation, and releasing one later costs three more months.
      zh: 员工离职后只要履行即可按月主张补偿，即使公司并无需要；事后解除还须额外支付三个月补偿。
    note:
      en: We propose to confirm on departure whether the restriction is needed.
      zh: 建议约定由公司在离职时确认是否需要履行竞业限制。
    basis: cn-labor-dispute-interp-1 39
    wording:
      add:
        zh: <us>有权在<them>离职时或之前书面通知免除其竞业限制义务，免除后无需支付竞业限制经济补偿。
    examples:
      fail:
        - <them>离职后一年内不得从事竞争业务。
      pass:
        - <them>离职后一年内不得从事竞争业务。<us>有权在离职时免除竞业限制义务。

  non-compete-remedy:
    title:
      en: No agreed penalty on the non-compete
      zh: 竞业限制没有约定违约金
    provision: non-compete
    protects: employer
    severity: medium
    law: China
    about:
      mentions:
        - (离职|解除|终止)~后…不得…(竞争|同类|同行|相同或|类似的业务|类似业务)
        - 竞业(限制|禁止)(的|)(期限|期间|期)~<period>
        - (离职|解除|终止)~后~<period>…竞业
    preferred:
      mentions:
        - (竞业|竞争)…违约金
        - 违反(本条|前款|上述)…违约金
        - 竞业…(另行|协议)
        - (另行|签订)~竞业
    reason:
      en: Loss from competition is very hard to prove, so a breach would cost the employee almost nothing.
      zh: 竞业造成的损失极难举证，没有违约金，员工违约几乎没有成本。
    note:
      en: We propose to state what follows from a breach.
      zh: 建议明确违反竞业限制的责任。
    basis:
      - cn-labor-contract-law 23
      - cn-labor-dispute-interp-2 15
    wording:
      add:
        zh: <them>违反竞业限制义务的，应返还已领取的经济补偿，按竞业限制期内经济补偿总额的两倍支付违约金，并继续履行该义务。
    examples:
      fail:
        - <them>离职后一年内不得从事竞争业务。
      pass:
        - <them>离职后一年内不得从事竞争业务。违反竞业限制的，应支付违约金。

  hiring-criteria:
    title:
      en: No hiring criteria for probation
      zh: 试用期没有约定录用条件
    provision: probation
    protects: employer
    severity: medium
    law: China
    preferred:
      mentions:
        - 录用条件(为|是|包括|如下|见|详见|以|:|确认|告知|说明)
        - (视为|属于|即为)不符合录用条件
        - (告知|知悉|确认|签收|了解|知晓)…录用条件
        - 录用条件…(附件|告知|知悉|签收)
        - (不设|无|不约定|没有)试用期
    reason:
      en: To dismiss in probation we must prove criteria that were made known and not met. Without them the dismissal is unlawful.
      zh: 试用期解除须证明员工不符合事先告知的录用条件；没有约定，解除很可能被认定违法，须支付赔偿金或恢复劳动关系。
    note:
      en: We propose to record the criteria, so that both sides know them.
      zh: 建议写明录用条件，使试用期考核有据可依。
    basis:
      - cn-labor-contract-law 21
      - cn-labor-contract-law 39
    wording:
      add:
        zh: 试用期的录用条件包括：入职材料真实完整，具备岗位所需的资格和能力，并通过<us>按事先书面告知的标准进行的试用期考核。
    examples:
      fail:
        - 试用期为两个月。
      pass:
        - 试用期为两个月，录用条件见附件一。
    about:
      mentions:
        - 试用期(限|)(为|自|从|共|:|<period>|<date>)
        - <period>(的|)试用期
        - 试用期~(起至|日止)
    required: true
    only if:
      - 试用期

  unknown-hiring-criteria:
    title:
      en: We can fail probation on criteria that we have not seen
      zh: 录用条件不明
    provision: probation
    protects: employee
    severity: medium
    law: China
    only if:
      - (录用条件|试用~(不合格|考核))
    preferred:
      mentions:
        - 录用条件(为|是|包括|如下|见|详见|:|确认|告知|说明)
        - (视为|属于|即为)不符合录用条件
        - 录用条件…(附件|书面告知|签收)
        - (不设|无|不约定|没有)试用期
    reason:
      en: They could decide after the event that we fell short, and dismiss without severance.
      zh: 录用条件和考核标准没有写明，单位可事后认定我方不合格而解除合同，且无需补偿。
    note:
      en: Please give the criteria in writing at the start.
      zh: 请在入职时书面告知录用条件和考核标准。
    basis: cn-labor-contract-law 21
    wording:
      add:
        zh: 录用条件及考核标准应由<them>在入职时书面告知<us>，未经告知的不得作为试用期解除的依据。
    examples:
      fail:
        - 试用期为两个月。不符合录用条件的，<them>可以解除合同。
      pass:
        - 试用期为两个月，录用条件见附件一。
    about:
      mentions:
        - 试用期(限|)(为|自|从|共|:|<period>|<date>)
        - <period>(的|)试用期
        - 试用期~(起至|日止)
    required: true

  rules-acknowledged:
    title:
      en: The employee does not acknowledge our rules
      zh: 没有员工确认知悉规章制度的条款
    provision: entire-agreement
    protects: employer
    severity: medium
    law: China
    about:
      mentions:
        - (违反|遵守)…(规章|员工手册|劳动纪律|厂规|管理制度)
    preferred:
      mentions:
        - (已|确认|声明)~(阅读|知悉|知晓|收到|收悉|学习|了解|签收|领取)…(规章|手册|制度)
        - (规章|手册|制度)…(已|确认)~(阅读|知悉|知晓|收到|收悉|学习|了解|签收|告知|公示)
        - 已~(告知|公示|送达)…(规章|手册|制度)
    reason:
      en: Rules support a dismissal only if we can prove that they were duly made and made known.
      zh: 规章制度须经民主程序制定并已公示或告知，才能作为处分、解除的依据；举证不能即构成违法解除。
    note:
      en: We propose to record that the rules have been received.
      zh: 建议补充员工已收悉规章制度的确认。
    basis:
      - cn-labor-contract-law 4
      - cn-labor-dispute-interp-1 50
    wording:
      heading:
        zh: 规章制度
      add:
        zh: <them>确认已收到并阅读<us>依法制定的规章制度，知悉其中关于严重违纪情形的规定；<us>依法修订并公示或告知的规章制度，<them>同样应予遵守。
    examples:
      fail:
        - <them>应遵守<us>的规章制度。
      pass:
        - <them>应遵守<us>的规章制度，并确认已阅读员工手册。

  unseen-staff-rules:
    title:
      en: We are bound by rules that we have not seen
      zh: 受未附上的规章制度约束
    provision: entire-agreement
    protects: employee
    severity: medium
    law: China
    about:
      mentions:
        - 违反…(规章|员工手册|厂规|管理制度)
        - 遵守~(各项|各种|一切|所有|现行|今后)~(规章|制度|规定)
        - (规章|制度|手册)…(随时|不时|有权)~(修改|修订|调整|更新)
        - (有权|可)~(修改|修订|调整|更新)~(规章|制度|手册)
        - 按(照|)《~(规定|办法)》
      unless:
        - (国家|法律、法规|劳动合同法|<them>(的|)规章制度违反)
    preferred:
      mentions:
        - (规章|制度|手册)…(书面告知|公示|未经告知|签收|见附件)
        - (公示|书面告知)…(规章|制度|手册)
    reason:
      en: Rules that are not attached, and that they can rewrite, decide what counts as grounds for dismissal without severance.
      zh: 规章制度未附且可由单位修改，何为“严重违反”全由其决定，我方可能因此被无偿解除。
    note:
      en: Please provide the rules; they should not override the contract.
      zh: 请提供相关规章制度；其与本合同不一致的，以本合同为准。
    basis:
      - cn-labor-contract-law 4
      - cn-labor-dispute-interp-1 50
    wording:
      heading:
        zh: 规章制度
      add:
        zh: <them>的规章制度以依法制定并已书面告知<us>的为限；其内容与<contract>不一致的，以<contract>为准。
    examples:
      fail:
        - <us>严重违反<them>规章制度的，<them>可以解除合同。
      pass:
        - <us>不得违反<them>已公示的规章制度。

  overbroad-right-to-move:
    title:
      en: Our right to move the employee is too wide to rely on
      zh: 单方调岗调地的约定过于宽泛
    provision: post-and-place
    protects: employer
    severity: medium
    law: China
    about:
      says:
        - (有权|可以|可)…(调整|调动|变更|变动|调换)~(岗位|工作地|工种|职务|职位)
        - (无条件|必须)服从…(调动|调岗|调配|调整)
        - 工作地点…(全国|中国境内)
      unless:
        - (协商|同意后|<them>~同意(,|的)|合理|不(能|)胜任|医疗期|不降低)
    preferred: absent
    reason:
      en: Tribunals read a blanket right narrowly. A dismissal for refusing an unreasonable move is unlawful.
      zh: 裁审机关仍会审查调整的合理性，笼统授权未必获得支持；以不服从调整为由解除，有被认定违法的风险。
    note:
      en: We propose to say when a move may be made.
      zh: 建议明确可以调整的情形和限度。
    basis: cn-labor-contract-law 35
    wording:
      add:
        zh: 上述调整应出于生产经营的合理需要，与<them>的能力相适应，且不降低其工资标准；跨城市变更工作地点的，由双方协商确定。
    examples:
      fail:
        - <us>有权随时调整<them>的工作地点。
      pass:
        - <us>可以根据经营需要合理调整<them>的岗位。

  right-to-move:
    title:
      en: No right to adjust the post
      zh: 没有合理调岗的约定
    provision: post-and-place
    protects: employer
    severity: low
    law: China
    only if:
      - (劳动合同|聘用合同|用工合同)
    preferred:
      mentions:
        - (有权|可以|可|同意|服从|协商)…(调整|调动|变更|变动|调换|调配)~(岗位|工作|工种|职务|职位)
        - (岗位|工作地点|工种)…(进行|作出|予以)~调整
        - (服从|接受)…(调动|调岗|调配|调整)
    reason:
      en: Even a small change of duties would need the employee's written consent.
      zh: 没有约定，即使是正常的岗位调整也须员工书面同意。
    note:
      en: We propose to allow for reasonable changes of post.
      zh: 建议补充合理调整岗位的约定。
    wording:
      heading:
        zh: 岗位调整
      add:
        zh: <us>因生产经营需要，可以在不降低工资标准的前提下合理调整<them>的工作岗位，并应事先说明理由。
    examples:
      fail:
        - 本劳动合同期内，<them>担任会计。
      pass:
        - 本劳动合同期内，<us>可以合理调整<them>的岗位。

  workplace-unstated:
    title:
      en: The place of work is not stated
      zh: 没有约定工作地点
    provision: post-and-place
    protects: [employer, employee]
    severity: medium
    law: China
    only if:
      - (劳动合同|聘用合同|用工合同)
    preferred:
      mentions:
        - (工作地|工作场所为|办公地|上班地|履行地|工作区域|工作城市|工作所在地)
    reason:
      en: It is a mandatory term, and it decides the minimum wage, the forum and whether a move needs consent.
      zh: 工作地点是必备条款，关系到最低工资标准、争议管辖以及调动是否须经同意。
    note:
      en: Please state the place of work.
      zh: 请写明工作地点。
    basis: cn-labor-contract-law 17
    examples:
      fail:
        - 本劳动合同期内，员工担任会计。
      pass:
        - 本劳动合同期内，工作地点为杭州市。

  bonus-reads-as-wage:
    title:
      en: The bonus reads as fixed pay
      zh: 奖金容易被认定为固定工资
    provision: wages
    protects: employer
    severity: medium
    law: China
    about:
      mentions:
        - (奖金|绩效工资|绩效奖|年终奖)…(<amount>|<period>~(工资|薪))
        - (十三|十四|十五|13|14|15|16)薪
      unless:
        - (不保证|不承诺|不构成|浮动|不属于固定|非固定|是否发放|有权决定|不予发放|不作为|基本工资~<amount>)
    preferred: absent
    reason:
      en: A stated sum with no conditions can be claimed whatever the results, and after the employee has left.
      zh: 写明金额而未写发放条件，员工可不论业绩要求足额发放，离职后也可主张。
    note:
      en: We propose to make clear that the bonus depends on results.
      zh: 建议写明奖金随考核结果浮动。
    wording:
      add:
        zh: 上述奖金及绩效部分属于浮动收入，是否发放及具体数额根据<us>的经营状况和<them>的考核结果确定，所列标准不构成固定发放的承诺。
    examples:
      fail:
        - <them>的年终奖为30000元。
      pass:
        - 年终奖参考值为30000元，随考核结果浮动。

  bonus-without-terms:
    title:
      en: The bonus is whatever they decide
      zh: 奖金和绩效由单位单方决定
    provision: wages
    protects: employee
    severity: medium
    law: China
    about:
      mentions:
        - (奖金|绩效工资|绩效奖|年终奖|提成)…(根据|按|按照|依据|视|由)…(考核|经营|效益|业绩|制度|规定|办法|<them>)…(确定|决定|发放|执行|核定)
        - (有权|自行)决定…(奖金|年终奖|绩效)
        - (奖金|绩效工资|绩效奖|年终奖|提成)~由<them>~(决定|确定|核定|核发)
      unless:
        - (按比例|折算|书面(告知|确认)|附件)
    preferred: absent
    reason:
      en: With no formula or date, this part of our pay can shrink to nothing, and be lost when we leave.
      zh: 没有计算标准和发放时间，这部分收入可被任意压低，离职时也难以主张。
    note:
      en: Please set out how and when it is paid.
      zh: 请明确奖金的考核标准、发放时间及离职时的结算方式。
    wording:
      add:
        zh: 奖金及绩效的考核标准、计算方法和发放时间应在考核期开始前书面告知<us>；<us>在考核期内离职的，按实际工作时间折算发放。
    examples:
      fail:
        - 绩效奖金根据<them>的考核结果确定。
      pass:
        - 绩效奖金按附件二的考核办法发放。

  bonus-lost-on-leaving:
    title:
      en: Earned pay is lost if we leave
      zh: 离职即丧失已挣得的奖金或提成
    provision: wages
    protects: employee
    severity: medium
    law: China
    about:
      mentions:
        - (离职|不在职|辞职|解除)…(不予|不再|不得|无权|不)(发放|享受|享有|支付|领取|获得|发)~(奖|提成|绩效|十三薪)
        - (奖|提成|绩效)…(离职|不在职|辞职)…(不予|不再|无权|不)(发放|享受|享有|支付|领取|发)
    preferred: absent
    reason:
      en: They could avoid a year's bonus by ending the job just before it is paid.
      zh: 单位只需在发放日前解除合同，即可免付整个考核期的奖金。
    note:
      en: Pay already earned should be settled on departure.
      zh: 已提供劳动对应的奖金、提成，建议在离职时结算。
    wording:
      add:
        zh: 但非因<us>过错离职的，已完成业绩对应的提成仍应支付，奖金按实际工作时间折算发放。
    examples:
      fail:
        - 发放前离职的，不再享受年终奖。
      pass:
        - 离职时年终奖按比例发放。

  dismissal-grounds-listed:
    title:
      en: Our grounds for dismissal are incomplete
      zh: 单位的法定解除事由列举不全
    provision: termination
    protects: employer
    severity: medium
    law: China
    about:
      mentions:
        - <us>(可以|有权|可)~(解除|辞退)
    preferred:
      mentions:
        - 不(能|)胜任
        - 第(四十|40)条
        - (依照|按照|依据|按|根据)~劳动合同法…(解除|执行|办理)
        - (解除|终止)…(依照|按照|依据|按|根据)~(劳动合同法|法律|国家)
        - (其他|其它)~(法定|法律)~情形
        - 法律~规定的其他
    reason:
      en: The list leaves out incapacity, long illness and changed circumstances, and invites the argument that we gave them up.
      zh: 遗漏了不能胜任、医疗期满、客观情况重大变化等法定情形，员工可能主张公司已放弃这些解除事由。
    note:
      en: We propose to refer to the other statutory grounds.
      zh: 建议补充其他法定解除情形。
    basis:
      - cn-labor-contract-law 40
      - cn-labor-contract-law 41
    wording:
      heading:
        zh: 依法解除
      add:
        zh: 除<contract>列明的情形外，<us>还可以依照《中华人民共和国劳动合同法》第三十九条至第四十一条的规定解除<contract>。
    examples:
      fail:
        - <them>严重违纪的，<us>可以解除合同。
      pass:
        - <them>不能胜任工作，经培训仍不能胜任的，<us>可以解除合同。

  resignation-notice:
    title:
      en: We must give more notice than the law requires
      zh: 辞职通知期长于法定期限
    provision: termination
    protects: employee
    severity: medium
    law: China
    about:
      mentions:
        - <us>~(辞职|离职|解除)…提前<period>
        - <us>(应|须|需|应当|必须|)提前<period>…(辞职|离职|解除)
      by: us
    preferred:
      days: at most 30
    reason:
      en: The law asks 30 days. A longer period delays a move, and gives them a pretext for a claim.
      zh: 法定通知期为三十日；更长的约定会拖延入职新单位，也给单位索赔留下借口。
    note:
      en: We propose the statutory period.
      zh: 辞职通知期建议按法定期限执行。
    basis: cn-labor-contract-law 37
    examples:
      fail:
        - <us>辞职应提前90日书面通知<them>。
      pass:
        - <us>提前30日书面通知<them>，可以解除合同。

  right-to-leave:
    title:
      en: Our right to leave at once is left out
      zh: 遗漏了劳动者的法定解除权
    provision: termination
    protects: employee
    severity: medium
    law: China
    only if:
      - (劳动合同|聘用合同|用工合同)
    preferred:
      mentions:
        - (未|不|拖欠|克扣)…(报酬|工资)…<us>~(解除|辞职)
        - <us>~(解除|辞职)…(未|不|拖欠|克扣)…(报酬|工资)
        - 第(三十八|38)条~(规定|情形)
        - (依照|按照|依据|按|根据)~劳动合同法…(解除|终止)
        - (解除|终止)…(依照|按照|依据|按|根据)~(劳动合同法|法律|国家)
    reason:
      en: The contract does not say that we may leave on three days' notice in probation, or at once and with severance if pay or insurance is withheld.
      zh: 合同未写试用期提前三日即可辞职，也未写欠薪、欠缴社保时可随时解除并获得经济补偿，离职时容易发生争议。
    note:
      en: We propose to record the statutory rights of both sides.
      zh: 建议补充劳动者的法定解除情形。
    basis:
      - cn-labor-contract-law 37
      - cn-labor-contract-law 38
    wording:
      heading:
        zh: 劳动者解除
      add:
        zh: <us>在试用期内提前三日通知<them>，可以解除<contract>；<them>有未及时足额支付劳动报酬、未依法缴纳社会保险费等法定情形的，<us>可以随时解除<contract>，并有权获得经济补偿。
    examples:
      fail:
        - 本劳动合同经协商可以解除。
      pass:
        - <them>未足额支付工资的，<us>可以解除劳动合同。

  statutory-severance:
    title:
      en: Nothing is said of severance
      zh: 没有约定经济补偿
    provision: termination
    protects: employee
    severity: medium
    law: China
    only if:
      - (劳动合同|聘用合同|用工合同)
    preferred:
      mentions:
        - (解除|终止|辞退)…(经济补偿|补偿金)
        - (经济补偿|补偿金)…(解除|终止|年限|规定)
        - (依法|按规定|规定)~(支付|给予|发给)~经济补偿
        - (解除|终止)…(依照|按照|依据|按|根据)~劳动合同法
    reason:
      en: Severance is due by law on most dismissals and on expiry, but silence makes it something to fight for.
      zh: 单位解除合同或期满不续签，多数情形依法应付经济补偿；合同不写，届时往往需要仲裁才能取得。
    note:
      en: We propose to record the statutory entitlement.
      zh: 建议写明依法支付经济补偿。
    basis:
      - cn-labor-contract-law 46
      - cn-labor-contract-law 47
    wording:
      heading:
        zh: 经济补偿
      add:
        zh: <contract>解除或终止，符合《中华人民共和国劳动合同法》第四十六条规定情形的，<them>应依法向<us>支付经济补偿。
    examples:
      fail:
        - 本劳动合同期满即终止。
      pass:
        - 劳动合同解除时，<them>依法支付经济补偿。

  outdated-severance:
    title:
      en: Severance follows repealed rules
      zh: 经济补偿沿用旧标准
    provision: termination
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      unless:
        - (三倍|3倍|半个月|第四十七条)
      mentions:
        - 补偿…最多不超过<period>
        - (不满|未满)<period>~按<period>…补偿
        - 满(一年|1年|<period>)…生活补助费
        - 每满(一年|1年|<period>)…(标准工资|基本工资|最低工资|本单位~平均工资)
    preferred: absent
    reason:
      en: The years counted, the wage used and the cap differ from the present law, so one side overpays or the other is left short.
      zh: 计算年限、工资基数和封顶与现行规定不一致：高于法定标准的单位须照付，低于的部分仍会被追索。
    note:
      en: We propose to work out severance as the present law does.
      zh: 经济补偿建议按现行法律规定的标准计算。
    basis:
      - cn-labor-contract-law 46
      - cn-labor-contract-law 47
    examples:
      fail:
        - 公司应根据工作年限，每满一年发给一个月工资的经济补偿金，最多不超过十二个月。
      pass:
        - 经济补偿按法定标准支付。
    wording:
      change:
        年限,[每满(一年|1年|<period>)…(经济补偿金|生活补助费)(,最多不超过<period>|)]: 按《中华人民共和国劳动合同法》第四十七条规定的标准支付经济补偿

  outdated-labour-form:
    title:
      en: The form predates the Labour Contract Law
      zh: 合同未依据现行《劳动合同法》
    provision: governing-law
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      mentions:
        - (根据|依据|依照|按照|遵照)…(劳动法|暂行规定|试行办法|劳动管理规定|暂行办法|暂行条例|劳动管理条例)
    preferred:
      mentions:
        - 劳动合同法
    reason:
      en: Forms of that age get probation, penalties, termination and severance wrong. Check the whole of it against the present law.
      zh: 旧版文本在试用期、违约金、解除终止和经济补偿等方面多与现行规定不符，应整体核对更新。
    note:
      en: We propose to base the contract on the present law.
      zh: 建议以现行《劳动合同法》为依据更新合同文本。
    covered by: law-repealed
    wording:
      change:
        《中华人民共和国劳动法》: <same>《中华人民共和国劳动合同法》
    examples:
      fail:
        - 根据《中华人民共和国劳动法》，双方订立本合同。
      pass:
        - 根据《中华人民共和国劳动法》《中华人民共和国劳动合同法》，双方订立本合同。

  short-arbitration-period:
    title:
      en: The time to arbitrate is shorter than the law gives
      zh: 仲裁申请期限短于法定的一年
    provision: dispute-resolution
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      mentions:
        - (发生|知道|侵害)~(之日|后|起)~<period>(内|以内|之内)~(向|申请|提出|提请)~仲裁
        - (发生|知道|侵害)~(之日|后|起)~<period>(内|以内|之内)…仲裁委员会
        - 仲裁(的|申请|)(时效|期限)~<period>
    preferred:
      days: at least 360
    wording:
      keep figure: true
      change:
        (自|在|从)(劳动|)争议发生(之日起|之日|后)(的|)<period>(内|以内|之内): 在法定仲裁时效期间内
    reason:
      en: The period is now a year, and cannot be shortened. The old one misleads both sides about when claims end.
      zh: 劳动仲裁时效现为一年，不能约定缩短；沿用旧期限会使双方误判权利是否仍可主张。
    note:
      en: We propose to refer to the statutory period.
      zh: 建议改为法定的仲裁时效。
    basis: cn-labor-dispute-law 27
    covered by: prc-limitation-waiver
    examples:
      fail:
        - 当事人应自争议发生之日起六十日内向劳动争议仲裁委员会申请仲裁。
      pass:
        - 当事人应自争议发生之日起一年内申请仲裁。

  outdated-insurance:
    title:
      en: The insurance named is incomplete or out of date
      zh: 社会保险险种不全或沿用旧制
    provision: social-insurance
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      mentions:
        - (大病~统筹|待业保险|退休养老(基金|金|保险)|劳动保险(基金|金|费)|养老保险手册|退休统筹)
    preferred:
      mentions:
        - 工伤…生育
        - 生育…工伤
        - 五险
    reason:
      en: Five kinds are compulsory now. Those left out are still owed, with late charges.
      zh: 现行法定险种为养老、医疗、失业、工伤、生育五项，遗漏的险种仍须补缴并加收滞纳金。
    note:
      en: We propose to name the present five kinds.
      zh: 建议按现行规定列明五项社会保险。
    basis: cn-social-insurance-law 58
    wording:
      add:
        zh: 社会保险的险种及缴费按现行规定执行，包括养老、医疗、失业、工伤和生育保险。
    examples:
      fail:
        - 公司为员工缴纳待业保险。
      pass:
        - 公司为员工缴纳养老、医疗、失业、工伤、生育保险。

  statutory-benefits-cut:
    title:
      en: Statutory benefits are left to their choice
      zh: 法定待遇由单位酌情决定
    provision: social-insurance
    protects: employee
    severity: medium
    law: China
    about:
      mentions:
        - (工伤|因工|患病|病假|医疗期|女职工|产假)…(酌情|视情况|自理|自行承担|不发工资|停发工资|不支付工资|无薪)
    preferred: absent
    reason:
      en: Pay and protection in sickness, injury and maternity are rights, which the clause turns into favours.
      zh: 病假、工伤和生育期间的待遇及保护是法定权利，该条款却使其取决于单位的意愿。
    note:
      en: These should be no less than the law provides.
      zh: 相关待遇建议不低于法定标准。
    covered by: prc-rights-waiver
    wording:
      add:
        zh: 但上述待遇和保护不得低于国家及当地规定的标准。
    examples:
      fail:
        - 病假期间的工资由<them>酌情发放。
      pass:
        - 病假工资按国家规定支付。

  low-contribution-base:
    title:
      en: Contributions are based on less than actual pay
      zh: 社保或公积金未按实际工资缴纳
    provision: social-insurance
    protects: [employer, employee]
    severity: high
    law: China
    about:
      says:
        - (社会保险|社保|公积金|缴费基数|缴存基数)…(最低(缴费|工资|基数|标准|档)|下限|基本工资(为|作为))
        - (按|以)~(最低|下限|基本工资)~(缴纳|缴存|为基数)…(社会保险|社保|公积金)
    preferred: absent
    reason:
      en: Benefits fall with the base, and the shortfall can be collected from the employer later, with late charges.
      zh: 少报基数会降低员工的养老、工伤、生育等待遇，单位也可能被追缴差额并加收滞纳金。
    note:
      en: Contributions should be based on actual pay, as the law requires.
      zh: 缴费基数建议依法按实际工资核定。
    basis: cn-social-insurance-law 60
    covered by: prc-social-insurance-waiver
    wording:
      change:
        (当地|本市|)最低(缴费基数|工资标准|基数|标准): 依法核定的缴费基数
    examples:
      fail:
        - 社会保险按当地最低缴费基数缴纳。
      pass:
        - 社会保险按实际工资缴纳。

  contribution-base:
    title:
      en: The base for contributions is not stated
      zh: 没有写明社保缴费基数
    provision: social-insurance
    protects: employee
    severity: low
    law: China
    about:
      mentions:
        - (缴纳|参加|交纳)…(社会保险|社保|五险)
      unless:
        - (大病~统筹|待业保险|退休养老(基金|金|保险)|劳动保险(基金|金|费)|养老保险手册|退休统筹)
    preferred:
      mentions:
        - (基数|足额~(缴|交)|实际工资)
    reason:
      en: Many employers contribute on the minimum, which lowers our pension and our injury and maternity pay.
      zh: 实践中按最低基数缴费很常见，会直接降低我方的养老、工伤和生育待遇。
    note:
      en: Please confirm the base.
      zh: 请明确缴费基数。
    basis: cn-social-insurance-law 60
    wording:
      add:
        zh: 缴费基数按<us>的实际工资依法核定。
    examples:
      fail:
        - <them>为<us>缴纳社会保险。
      pass:
        - <them>为<us>足额缴纳社会保险。

  housing-fund:
    title:
      en: No housing fund
      zh: 没有约定住房公积金
    provision: social-insurance
    protects: employee
    severity: low
    law: China
    only if:
      - (劳动合同|聘用合同|用工合同)
    preferred:
      mentions:
        - (公积金|一金|两金|二金)
    reason:
      en: It is compulsory, and a real part of pay, but arrears cannot be claimed in labour arbitration.
      zh: 住房公积金属于强制缴存，也是收入的重要部分，欠缴却不能通过劳动仲裁追索。
    note:
      en: Please record the housing fund.
      zh: 请补充缴存住房公积金的约定。
    wording:
      heading:
        zh: 住房公积金
      add:
        zh: <them>应自用工之日起依法为<us>足额缴存住房公积金。
    examples:
      fail:
        - 本劳动合同期内，<them>为<us>缴纳社会保险。
      pass:
        - 本劳动合同期内，<them>为<us>缴纳五险一金。

  special-hours-approval:
    title:
      en: Special working hours with no official approval
      zh: 特殊工时制未以行政审批为前提
    provision: working-hours
    protects: [employer, employee]
    severity: medium
    law: China
    about:
      says:
        - (实行|执行|采用|适用)~(不定时|综合计算)
    preferred:
      mentions:
        - (批准|审批|许可|批复|获批|报批)…(不定时|综合计算|特殊工时)
        - (不定时|综合计算|特殊工时)…(批准|审批|许可|批复|获批|报批)
    reason:
      en: Unapproved, the standard hours apply, and all the extra hours are unpaid overtime.
      zh: 不定时或综合计算工时制未经批准的，仍按标准工时处理，超时部分均应支付加班费。
    note:
      en: The arrangement should depend on the approval that the law requires.
      zh: 特殊工时制建议以取得劳动行政部门批准为前提。
    basis: cn-labor-law 39
    wording:
      add:
        zh: 实行不定时工作制或综合计算工时工作制，应依法经劳动行政部门批准；依法应经批准而未获批准的，执行标准工时制。
    examples:
      fail:
        - 本岗位实行不定时工作制。
      pass:
        - 经劳动行政部门批准，本岗位实行不定时工作制。

  overtime-on-demand:
    title:
      en: They may order overtime at will
      zh: 单位可随意安排加班
    provision: working-hours
    protects: employee
    severity: medium
    law: China
    about:
      says:
        - (服从|配合|接受)~加班
        - (有权|可以|可)~(安排|要求)~(加班|延长工作)
        - (自愿|无条件)~加班
      unless:
        - (协商|征得|经<us>同意)
      mentions:
        - 加班…(不得拒绝|应~(配合|服从))
    preferred: absent
    reason:
      en: Refusing long hours could be treated as misconduct.
      zh: 加班不经协商且没有上限，拒绝加班可能被按违纪处理。
    note:
      en: Overtime should be agreed and paid as the law provides.
      zh: 加班建议依法协商安排并支付加班工资。
    basis:
      - cn-labor-law 41
      - cn-labor-law 44
    covered by: prc-overtime-pay
    wording:
      add:
        zh: 但安排加班应与<us>协商，不得超过法定时限，并应依法支付加班工资。
    examples:
      fail:
        - <us>应服从<them>的加班安排。
      pass:
        - 经协商，<them>可以安排<us>加班。

  low-overtime-base:
    title:
      en: Overtime is worked out on less than our wage
      zh: 加班费基数低于正常工资
    provision: [wages, working-hours]
    protects: employee
    severity: medium
    law: China
    about:
      mentions:
        - 加班(费|工资)…(最低工资|基本工资)~(基数|计算|计发|为准)
        - 加班(费|工资)~基数~(最低工资|基本工资)
      unless:
        - 不(得|)低于
    preferred: absent
    reason:
      en: An hour of overtime could pay less than an ordinary hour.
      zh: 以最低工资或基本工资为基数，加班的时薪可能比正常工作还低。
    note:
      en: Overtime should be based on normal pay.
      zh: 加班工资建议以正常工作时间的工资为基数。
    basis: cn-labor-law 44
    wording:
      change:
        (当地|本市|)(最低工资标准|最低工资|基本工资): 正常工作时间工资
    examples:
      fail:
        - 加班费以当地最低工资标准为基数。
      pass:
        - 加班费以月工资为基数。

  hours-unstated:
    title:
      en: Working hours are not stated
      zh: 没有约定工作时间和休息休假
    provision: working-hours
    protects: [employer, employee]
    severity: medium
    law: China
    only if:
      - (劳动合同|聘用合同|用工合同)
    preferred:
      mentions:
        - (工时|工作制|工作时间|上班时间|作息)
        - (每日|每天|每周)~工作
    reason:
      en: It is a mandatory term, and without it nobody can say what counts as overtime.
      zh: 工作时间和休息休假是必备条款，没有约定就难以确定何为加班。
    note:
      en: We propose to state the hours and leave.
      zh: 建议补充工时和休假条款。
    basis: cn-labor-contract-law 17
    wording:
      heading:
        zh: 工作时间和休息休假
      add:
        zh: 实行每日工作八小时、每周工作四十小时的标准工时制，法定节假日、带薪年休假及加班工资按国家规定执行。
    examples:
      fail:
        - 本劳动合同期限为三年。
      pass:
        - 本劳动合同实行标准工时制。

  overtime-approval:
    title:
      en: Overtime needs no approval
      zh: 没有加班审批的约定
    provision: working-hours
    protects: employer
    severity: low
    law: China
    preferred:
      mentions:
        - 加班…(审批|批准|申请|不视为|不认定|不计)
        - (审批|批准|申请)…加班
    reason:
      en: Attendance records of staying late can be turned into years of overtime claims.
      zh: 员工自行延时下班的打卡记录，可能成为日后主张加班费的证据。
    note:
      en: We propose a simple approval step.
      zh: 建议明确加班的确认程序。
    wording:
      heading:
        zh: 加班审批
      add:
        zh: <them>加班应由<us>安排或事先经<us>批准，自行延长在岗时间的不视为加班。
    examples:
      fail:
        - <us>依法支付加班工资。
      pass:
        - 加班须经<us>批准。
    only if:
      - (加班|延长工作时间)

  staff-liability:
    title:
      en: We must make good any loss, whatever our fault
      zh: 赔偿责任不以故意或重大过失为限
    provision: [indemnity, wages]
    protects: employee
    severity: medium
    law: China
    about:
      says:
        - (赔偿|承担)~(一切|全部|所有)~(损失|责任)
        - (损失|赔偿)…(工资|报酬)中~(扣除|扣减|抵扣)
        - (工资|报酬)中~(扣除|扣减|抵扣)~(损失|赔偿)
      unless:
        - (故意|重大过失|竞业|保密|秘密|<percent>|<them>(应|应当|须)~(赔偿|承担))
        - 给<us>造成
    preferred: absent
    reason:
      en: An ordinary slip at work could cost us months of pay, taken straight from our wages.
      zh: 工作中的一般疏忽也要全额赔偿，等于把经营风险转嫁给我方，还可能被直接扣薪。
    note:
      en: Liability should follow serious fault, within the legal limit on deductions.
      zh: 赔偿责任建议限于故意或重大过失，扣款不超过法定比例。
    basis: cn-wage-payment-provisions 16
    covered by: prc-wage-deduction
    wording:
      add:
        zh: 但<us>仅对其故意或重大过失造成的直接损失负责；从工资中扣除的，每月不得超过当月工资的20%，且余额不得低于当地最低工资标准。
    examples:
      fail:
        - <us>给<them>造成损失的，应赔偿全部损失。
      pass:
        - <us>故意造成损失的，应赔偿全部损失。

  private-inventions:
    title:
      en: They take what we create outside the job
      zh: 非职务成果也归单位所有
    provision: ip-ownership-assignment
    protects: employee
    severity: medium
    law: China
    about:
      mentions:
        - (在职|任职|工作|合同|聘用)期间~(所有|一切|全部|任何)~(发明|成果|作品|知识产权)…(归|属于)
        - (无论|不论)…(工作时间|业余|职务|工作有关|工作相关)…(归|属于)
        - (业余时间|非职务)…(归|属于)<them>
        - 离职后…(发明|成果)…(归|属于)<them>
      unless:
        - ((履行|执行)~(职务|任务|职责)|与~(本职|原单位)~有关|归<us>)
    preferred: absent
    reason:
      en: Personal projects made in our own time and with our own means would be theirs.
      zh: 我方利用业余时间和自有条件完成、与工作无关的成果也将归单位。
    note:
      en: The clause should cover work made for the job.
      zh: 成果归属建议以职务成果为限。
    basis:
      - cn-patent-law 6
      - cn-patent-law 15
    wording:
      add:
        zh: 但非为执行<them>的工作任务、也未主要利用<them>物质技术条件完成的成果归<us>所有；<us>就职务发明依法享有署名、奖励和报酬的权利。
    examples:
      fail:
        - <us>在职期间的一切发明均归<them>所有。
      pass:
        - <us>履行职务完成的发明归<them>所有。

  inventor-reward:
    title:
      en: No credit or reward for what we invent
      zh: 没有保留署名权和职务发明奖酬
    provision: ip-ownership-assignment
    protects: employee
    severity: low
    law: China
    about:
      mentions:
        - (知识产权|发明|专利)…(归|属于)<them>
    preferred:
      mentions:
        - (发明|专利|成果|知识产权)…(奖励|奖酬|署名)
        - 依法(给予|支付)~(奖励|奖酬)
    reason:
      en: The law gives an inventor credit, a reward and a share of the gain, but they may say that the wage covers all three.
      zh: 发明人依法享有署名、奖励和报酬的权利；合同不写，单位可能主张已包含在工资中。
    note:
      en: We propose to record the inventor's statutory rights.
      zh: 建议写明发明人、作者的法定权利。
    basis: cn-patent-law 15
    wording:
      add:
        zh: <us>对职务成果依法享有署名权，并就职务发明依法获得奖励和报酬。
    examples:
      fail:
        - 职务成果的知识产权归<them>所有。
      pass:
        - 职务发明归<them>所有，<them>依法给予奖励。

  service-inventions:
    title:
      en: Inventions made in the job are not secured
      zh: 职务发明的归属约定不全
    provision: ip-ownership-assignment
    protects: employer
    severity: medium
    law: China
    only if:
      - (研发|开发|工程师|设计|技术人员|算法|研究|知识产权|职务作品)
    required: true
    about:
      mentions:
        - (知识产权|著作权|成果|作品)…(归|属于)
    preferred:
      mentions:
        - (发明|专利)…(归|属于|享有)
        - (知识产权|成果)~协议
    reason:
      en: The contract does not reach patents, inventions made soon after leaving, or the help that we need to register them.
      zh: 未涵盖职务发明、离职后一年内的相关发明及协助申请的义务；一般职务作品如无约定，著作权还归员工本人。
    note:
      en: We propose to cover inventions made in the job.
      zh: 建议补充职务发明的归属和协助义务。
    basis:
      - cn-patent-law 6
      - cn-copyright-law 18
    wording:
      heading:
        zh: 职务成果
      add:
        zh: <them>在职期间的职务发明创造，以及离职后一年内作出的与原本职工作有关的发明创造，申请专利的权利及专利权归<us>所有，<them>应及时报告并协助办理申请手续。
    examples:
      fail:
        - <them>的职务作品的著作权归<us>。
        - <them>担任研发工程师。
      pass:
        - <them>担任工程师，其职务发明归<us>所有。

  staff-secrecy:
    title:
      en: No duty of secrecy
      zh: 没有保密条款
    provision: confidentiality
    protects: employer
    severity: medium
    law: China
    only if:
      - (劳动合同|聘用合同|用工合同)
    preferred:
      mentions:
        - (应|须|负有|承担|承诺|同意)~(保密|保守)
        - 不得…(泄露|披露|透露|泄漏)
        - 保密(协议|义务|期限)
        - 保守~(秘密|机密)(,|。|;|、)
    reason:
      en: Information is a trade secret only if we take steps to keep it so, and a secrecy clause is the first that a court looks for.
      zh: 采取保密措施是构成商业秘密的要件；没有保密约定，员工带走客户或技术资料时难以追责，竞业限制也缺少前提。
    note:
      en: We propose a short secrecy clause.
      zh: 建议补充保密条款。
    basis: cn-labor-contract-law 23
    wording:
      heading:
        zh: 保密
      add:
        zh: <them>对任职期间知悉的<us>商业秘密及其他未公开的技术、经营信息负有保密义务，不得擅自披露或使用；该义务在离职后继续有效，直至相关信息依法公开。
    examples:
      fail:
        - 本劳动合同期限为三年。
      pass:
        - 劳动合同期内及离职后，<them>应保守<us>的商业秘密。

  staff-handover:
    title:
      en: No handover on leaving
      zh: 没有离职交接的约定
    provision: [post-termination-services, termination]
    protects: employer
    severity: medium
    law: China
    only if:
      - (劳动合同|聘用合同|用工合同)
    preferred:
      mentions:
        - (交接|移交)
        - (离职|解除|终止)…(归还|返还|交还|交回)~(财物|资料|设备|物品|文件|财产)
    reason:
      en: The duty to hand over is only what the contract says, so files, accounts and equipment may leave with the employee.
      zh: 工作交接以双方约定为依据；没有约定，难以要求员工交还资料、账号和设备。
    note:
      en: We propose to provide for an orderly handover.
      zh: 建议补充离职交接条款。
    basis: cn-labor-contract-law 50
    wording:
      heading:
        zh: 离职交接
      add:
        zh: <contract>解除或终止时，<them>应办理工作交接，返还<us>的文件资料、设备、账号及其他财物；<us>依法应支付经济补偿的，在办结工作交接时支付。
    examples:
      fail:
        - 本劳动合同期满即终止。
      pass:
        - 劳动合同终止时，<them>应办理工作交接。

  open-ended-waived:
    title:
      en: We give up an open-ended contract
      zh: 预先放弃无固定期限合同
    provision: renewal-term
    protects: employee
    severity: medium
    law: China
    about:
      mentions:
        - (放弃|不得要求|不要求|不再要求|不得主张)~无固定期限
    preferred: absent
    reason:
      en: After two fixed terms or ten years we could insist on one, which is our best protection against being let go.
      zh: 连续订立两次固定期限合同或工作满十年后，我方本可要求订立无固定期限合同，预先放弃将削弱这一保障。
    note:
      en: This choice is best left until renewal.
      zh: 续订的期限建议届时依法确定。
    basis: cn-labor-contract-law 14
    wording:
      replace:
        zh: 符合法定条件的，<us>有权要求订立无固定期限劳动合同。
    examples:
      fail:
        - <us>自愿放弃订立无固定期限劳动合同。
      pass:
        - 符合条件的，双方订立无固定期限劳动合同。

  staff-address:
    title:
      en: No agreed address for service
      zh: 没有约定送达地址
    provision: notices
    protects: employer
    severity: medium
    law: China
    preferred:
      mentions:
        - (送达地址|视为~送达|地址…送达|送达…地址|视为~收(到|妥|悉))
    reason:
      en: A dismissal takes effect only when it is served. If the employee stops answering, the job and its costs run on.
      zh: 解除通知送达才生效；员工失联或拒收时，返岗通知和解除通知无法有效送达，劳动关系及用工成本将持续。
    note:
      en: We propose to confirm the address for notices.
      zh: 建议补充送达地址确认条款，便于双方联络。
    wording:
      heading:
        zh: 送达
      add:
        zh: <them>确认其在<contract>中载明或入职时登记的住址为通知及仲裁、诉讼文书的送达地址，变更时应及时书面告知<us>；按该地址寄出的文件，自被签收或退回之日视为送达。
    examples:
      fail:
        - 本合同一式两份。
      pass:
        - 本合同所列住址为送达地址。

  long-non-compete:
    title:
      en: The non-compete is long
      zh: 竞业限制期限过长
    provision: non-compete
    protects: employee
    severity: high
    about:
      mentions:
        - <period> (after|following|from) … (compet*|rival)
        - (compet*|rival) … <period> (after|following|from)
        - (non-compet*|restricted|restriction|restraint) period ~ <period>
        - (employment|term) and (for |)(a period of |)<period> … compet*
        - compet* … for (a period of |)<period>
      unless:
        - (only|solely) … solicit*
    preferred:
      months: at most 6
    fallbacks:
      - months: at most 12
    unacceptable:
      months: more than 23
    reason:
      en: We would be out of our own field for that long, usually unpaid, and even a doubtful covenant puts new employers off.
      zh: 在此期间我方无法在本行业工作，通常也没有补偿；即使条款效力存疑，新雇主也会因此却步。
    note:
      en: A shorter period should be enough to protect the business.
      zh: 较短的期限已足以保护公司的正当利益。
    examples:
      fail:
        - For two (2) years after the employment ends, <us> shall not work for a competitor.
      fallback:
        - <us> shall not compete with <them> for 12 months following termination.
      pass:
        - <us> shall not compete with <them> for three months after termination.

  wide-non-compete:
    title:
      en: The non-compete has no real limit of place or role
      zh: 竞业限制没有地域或岗位限制
    provision: non-compete
    protects: employee
    severity: high
    about:
      mentions:
        - compet* … (anywhere|worldwide|in the world|in any capacity|any country)
        - (anywhere|worldwide|in the world|in any capacity) … compet*
        - (territory|area) ~ means … (worldwide|the world|anywhere)
      unless:
        - (similar (to|services|role|duties)|materially involved)
    preferred: absent
    reason:
      en: It bars any job at any competitor, even one that has nothing to do with our work.
      zh: 在任何竞争对手处担任任何职务均被禁止，即使与我方原工作毫无关系。
    note:
      en: The covenant should be confined to the work and places concerned.
      zh: 竞业限制建议限于实际从事的业务和地域。
    wording:
      add:
        en: Notwithstanding the foregoing, after the employment ends the restriction on competing applies only to work similar to that which <us> did for <them>, in the areas where that work was done in the last twelve months.
    examples:
      fail:
        - <us> shall not work for a competitor anywhere in the world.
      pass:
        - <us> shall not work for a competitor in Denver.

  non-compete-after-dismissal:
    title:
      en: The non-compete binds us unpaid, even if we are let go
      zh: 被辞退后仍须无偿履行竞业限制
    provision: non-compete
    protects: employee
    severity: medium
    about:
      mentions:
        - (after|following|thereafter|restricted period) … (not|refrain) … (compete|competing|competitive|competitor*|competes|competition)
        - (not|refrain) … (compete|competing|competitive|competitor*|competes|competition) … (after|following|thereafter)
      unless:
        - (not (prohibit|restrict|contain|impose)|nothing in|void)
    preferred:
      mentions:
        - (restriction*|covenant*|non-compet*|section|clause) … (not apply|lapse*|cease*) … (without cause|redundan*|laid off|layoff)
        - (pay|paid|salary) … (during|throughout|for) the (restricted|non-compet*|restriction) period
        - (reduced|less) … garden leave
    reason:
      en: They could dismiss us for no fault and still keep us from earning.
      zh: 公司可无故辞退我方，同时仍禁止我方在本行业谋生。
    note:
      en: The covenant should fall away where the company chooses to end the job.
      zh: 公司无故解除劳动关系的，竞业限制建议不再适用。
    wording:
      add:
        en: The restriction on competing does not apply if <them> ends the employment without cause or for redundancy.
    examples:
      fail:
        - For six months after the employment ends, <us> shall not join a competitor.
      pass:
        - <us> shall not join a competitor while employed.

  california-restraint:
    title:
      en: A restraint that California makes void
      zh: 加州法律下无效的竞业限制
    provision: [non-compete, no-solicit-of-customers]
    protects: [employer, employee]
    severity: high
    law: California
    about:
      mentions:
        - (after|following|thereafter|restricted period) … (shall not|will not|must not|agree* not to|may not) … (compete|competing|competitive|competitor*|solicit* ~ (customer*|client*))
        - (shall not|will not|must not|agree* not to|may not) … (compete|competing|competitive|competitor*|solicit* ~ (customer*|client*)) … (after|following|thereafter)
      unless:
        - (trade secret*|16600|16601|confidential information to)
    preferred: absent
    reason:
      en: California voids restraints after employment, however narrow, and an employer that includes one can be sued for doing so.
      zh: 加州法律下，离职后的竞业和客户招揽限制无论多窄均属无效，雇主写入此类条款还可能被追责。
    note:
      en: California does not allow this restraint, so we propose to rely on confidentiality.
      zh: 加州法律不允许此类限制，建议删除并以保密义务代替。
    basis: us-ca-bpc 16600
    wording:
      delete: true
    examples:
      fail:
        - For one year after the employment ends, the worker shall not join a competitor.
      pass:
        - While employed, the worker shall not join a competitor.

  unenforceable-restraint:
    title:
      en: Our non-compete may be too wide to enforce
      zh: 竞业限制可能因过宽而无法执行
    provision: non-compete
    protects: employer
    severity: medium
    about:
      mentions:
        - <period> (after|following|from) … (compet*|rival)
        - (compet*|rival) … <period> (after|following|from)
        - (employment|term) and (for |)(a period of |)<period> … compet*
        - non-compet* period ~ <period>
    preferred:
      months: at most 12
    reason:
      en: Courts seldom uphold more than a year against an employee, and many strike out the whole covenant rather than shorten it.
      zh: 法院很少支持对雇员超过一年的限制，且不少法院会认定整个条款无效而不是予以缩短。
    note:
      en: We propose a period that reflects the interest protected.
      zh: 建议将期限调整至与受保护利益相称。
    examples:
      fail:
        - <them> shall not compete with <us> for 36 months after termination.
      pass:
        - <them> shall not compete with <us> for six months after termination.

  long-non-solicit:
    title:
      en: The non-solicit is long
      zh: 禁止招揽期限过长
    provision: [no-solicit-of-customers, no-solicit-of-employees]
    protects: employee
    severity: medium
    about:
      mentions:
        - <period> (after|following|from|thereafter) … (solicit*|entice|induce)
        - (solicit*|entice|induce) … <period> (after|following|from)
        - (employment|term) and (for |)(a period of |)<period> … solicit*
        - non-solicit* period ~ <period>
    preferred:
      months: at most 12
    fallbacks:
      - months: at most 18
    reason:
      en: It limits whom we can work with long after our influence has faded.
      zh: 在我方的影响力早已消退之后，仍限制我方与原客户和同事往来。
    note:
      en: A shorter period should be enough.
      zh: 建议缩短禁止招揽的期限。
    examples:
      fail:
        - For 24 months after termination, <us> shall not solicit any client.
      fallback:
        - For 18 months after termination, <us> shall not solicit any client.
      pass:
        - For six months after termination, <us> shall not solicit any client.

  wide-non-solicit:
    title:
      en: The non-solicit covers customers that we never dealt with
      zh: 禁止招揽涵盖从未接触的客户
    provision: no-solicit-of-customers
    protects: employee
    severity: medium
    about:
      mentions:
        - not … (solicit*|entice|deal with|do business with|accept business) … (any|all) ~ (customer*|client*)
    preferred:
      mentions:
        - (customer*|client*) … (with whom|with which|whom|for whom) … (contact|dealings|dealt|worked|serviced|served|responsib*)
        - (material|personal|direct) (contact|dealings)
    reason:
      en: We cannot know who they all are, and in a small market it works as a non-compete.
      zh: 我方无从知道全部客户的范围，在小众市场中其效果等同于竞业限制。
    note:
      en: The covenant should cover the customers actually dealt with.
      zh: 建议限于实际接触过的客户。
    wording:
      add:
        en: As to customers, this restriction applies only to those with whom <us> had material dealings in the last twelve months of the employment.
    examples:
      fail:
        - <us> shall not solicit any customer of <them>.
      pass:
        - <us> shall not solicit any customer with whom <us> had dealings.

  own-inventions:
    title:
      en: They take inventions made in our own time
      zh: 业余时间的发明也归公司
    provision: ip-ownership-assignment
    protects: employee
    severity: high
    about:
      mentions:
        - (assign*|belong*|property of|vest*) … (all|any) … (inventions|intellectual property|ideas|developments|discoveries)
        - (all|any) … (inventions|intellectual property|ideas|developments|discoveries) … (assign*|belong*|property of|vest*)
      unless:
        - (in the course of|within the scope of|in performing|arising (from|out of)) ~ (employment|duties|work)
    preferred:
      mentions:
        - (own time|2870|excluded inventions|prior inventions|pre-existing inventions) … (not|except|exclud*|without)
        - (not|except|exclud*|other than) … (own time|2870|prior inventions|excluded inventions)
    reason:
      en: Side projects, and what we made before joining, could become theirs.
      zh: 业余项目及入职前已有的成果都可能归公司所有。
    note:
      en: We ask for the usual exception for unrelated personal work.
      zh: 建议按惯例排除与工作无关的个人成果。
    wording:
      add:
        en: However, this does not apply to anything that <us> made before the employment, or made entirely outside working time without <them>'s resources and unrelated to its business.
    examples:
      fail:
        - <us> assigns to <them> all inventions made during the employment.
      pass:
        - <us> assigns all inventions to <them>. This does not apply to those made on <us>'s own time.

  invention-holdover:
    title:
      en: They claim inventions made after we leave
      zh: 离职后的发明仍归公司
    provision: ip-ownership-assignment
    protects: employee
    severity: medium
    about:
      mentions:
        - (invention*|patent*|ideas) … (within|during|for) ~ <period> (after|following) ~ (terminat*|employment|end|leav*)
      unless:
        - (disclose … in confidence)
    preferred: absent
    reason:
      en: It clouds the title to our next job's work, or to a business of our own.
      zh: 我方在新单位或创业中的成果权属将因此存疑。
    note:
      en: Later work should be covered only where it uses the company's secrets.
      zh: 离职后的成果建议仅在使用公司保密信息时才归公司。
    wording:
      add:
        en: Notwithstanding the foregoing, this applies to something made after the employment ends only if it is derived from <them>'s <secrets>.
    examples:
      fail:
        - Inventions conceived within one year after termination belong to <them>.
      pass:
        - Inventions conceived in the course of the job belong to <them>.

  terms-changed-at-will:
    title:
      en: They may change our pay or terms alone
      zh: 公司可单方变更薪酬或条款
    provision: [amendment, wages, post-and-place]
    protects: employee
    severity: high
    about:
      says:
        - (may|right to|entitled to) ~ (change|modify|amend|vary|reduce|adjust|alter|decrease) … (salary|compensation|remuneration|terms of ~ employment|employment terms|terms and conditions|this agreement|this contract|these terms)
        - (salary|compensation) … (subject to|may be) ~ (reduc*|decreas*|change*|adjust*|modif*) … (discretion|any time)
        - (may|right),~, (to |)(change|modify|amend|vary|reduce|adjust|alter) … (salary|compensation|remuneration|terms)
        - (may|right to) make ~ changes to … terms
      unless:
        - (not be (reduced|decreased)|not (reduce|decrease)|(mutual|written) (agreement|consent)|signed by|upward*|court|minor|withhold*)
    preferred: absent
    reason:
      en: The pay and role that we accept today could be cut the next day.
      zh: 今天接受的薪酬和职位，明天即可被单方调低。
    note:
      en: Material changes should be agreed.
      zh: 重大变更建议经双方同意。
    wording:
      add:
        en: Notwithstanding the foregoing, any reduction in base salary or other material adverse change requires <us>'s written consent.
    examples:
      fail:
        - <them> may change <us>'s duties and salary at any time.
        - <them> may, in its discretion, change <us>'s compensation.
      pass:
        - <them> may change <us>'s salary by mutual agreement.

  forced-relocation:
    title:
      en: They may move us anywhere
      zh: 公司可任意变更工作地点
    provision: post-and-place
    protects: employee
    severity: medium
    about:
      says:
        - (may|right to) ~ (relocate|transfer|reassign|require <us> to (relocate|work at|work from|move)) … (location*|office*|place*|site*|anywhere)
        - (required|agree*) to ~ relocate
        - (work|based|located) … (or|and) (at |)(such|any) other (location*|place*|office*)
      unless:
        - (miles|kilomet*|km|commut*|reasonable (travelling |traveling |)distance|consent|mutually)
    preferred: absent
    reason:
      en: Refusing a move to another city would be a breach, or count as resigning.
      zh: 拒绝调往外地可能构成违约或被视为辞职。
    note:
      en: A move beyond commuting distance should be agreed.
      zh: 超出通勤范围的调动建议经本人同意。
    wording:
      add:
        en: Notwithstanding the foregoing, a permanent move beyond reasonable commuting distance requires <us>'s consent.
    examples:
      fail:
        - <them> may transfer <us> to any of its offices.
      pass:
        - <them> may transfer <us> to an office within 20 miles.

  severance-pay:
    title:
      en: We can be dismissed with no notice or severance
      zh: 可被随时解雇且没有遣散费
    provision: termination
    protects: employee
    severity: medium
    only if:
      - (salary|compensation)
    about:
      unless:
        - (not (alter|change|modify|affect|create|constitute)|nothing in)
      mentions:
        - (is|be|are|remains) ~ at-will
        - at-will (employee|basis)
        - (with or without cause|for any reason or no reason|without cause)
    preferred:
      mentions:
        - (receive|entitled to|eligible for|pay|provide) … (severance|salary continuation|separation pay)
        - (continue|continued|continuation) ~ (pay*|salary)
        - (in lieu of notice|<period>' (prior |written |)notice|<period> (prior |advance |)written notice)
    reason:
      en: We could give up our present job and be let go the next week with nothing.
      zh: 我方可能辞去现职后不久即被解雇，且得不到任何补偿。
    note:
      en: We ask for modest severance if the job ends without cause.
      zh: 建议约定无故解雇时的遣散费。
    fallbacks:
      - name:
          en: one month's salary
          zh: 一个月工资
        wording:
          add:
            en: If <them> ends the employment without cause, it shall pay <us> severance of one month's base salary.
    wording:
      add:
        en: If <them> ends the employment without cause, it shall pay <us> severance of three months' base salary.
    examples:
      fail:
        - The salary is paid monthly. Employment is at-will.
      pass:
        - Employment is at-will. On dismissal without cause <us> shall receive severance of six months' salary.

  severance-excluded:
    title:
      en: Severance is ruled out
      zh: 明确排除遣散费
    provision: termination
    protects: employee
    severity: medium
    about:
      mentions:
        - (not be|not) (entitled to|eligible for) (any |)severance
        - no severance
      unless:
        - (for cause|resign*|other than|except|additional|other severance|release)
    preferred: absent
    reason:
      en: We could be let go for no fault, at any time, with nothing.
      zh: 我方即使毫无过错，也可能随时被解雇且得不到补偿。
    note:
      en: We ask for modest severance if the job ends without cause.
      zh: 建议约定无故解雇时的遣散费。
    wording:
      change:
        (shall|will) not be (entitled to|eligible for) (any |)severance( pay| benefits|): shall receive severance of three months' base salary if <them> ends the employment without cause
    examples:
      fail:
        - <us> shall not be entitled to any severance.
      pass:
        - If dismissed for cause, <us> shall not be entitled to severance.

  loose-cause:
    title:
      en: “Cause” is whatever they say it is
      zh: “正当理由”由公司任意认定
    provision: termination
    protects: employee
    severity: high
    about:
      mentions:
        - cause … (determined|determination|judgment|opinion) … (sole|absolute)
        - cause … (sole|absolute) (discretion|judgment|opinion)
        - cause ~ (means|shall mean|includes) … (unsatisfactory|poor performance|any (breach|violation|failure)|failure to meet)
        - (summar*|without notice|immediate effect) … (any breach|unsatisfactory|poor performance)
      unless:
        - (cure*|remed*|with or without cause)
    preferred: absent
    reason:
      en: A minor slip, or their opinion alone, would cost us notice, severance and unvested equity.
      zh: 轻微过失甚至公司的主观判断，即可使我方失去通知期、遣散费和未归属的股权。
    note:
      en: Dismissal for cause should rest on serious fault, with a chance to put it right.
      zh: 过错解雇建议限于严重情形，并给予改正机会。
    wording:
      add:
        en: Notwithstanding the foregoing, a breach or failure is a ground for such dismissal only if it is material and, where it can be cured, is not cured within 30 days after written notice.
    examples:
      fail:
        - Cause means any breach of policy or unsatisfactory performance.
      pass:
        - Cause means fraud, or a material breach that is not cured within 30 days.

  uneven-notice:
    title:
      en: We must give long notice
      zh: 辞职通知期过长
    provision: termination
    protects: employee
    severity: medium
    about:
      mentions:
        - <us> ~ (give|provide|giving) ~ <period> ~ notice
        - <us> may (resign|terminate) … <period> ~ notice
      by: us
    preferred:
      months: at most 3
    reason:
      en: A long notice period can lose us the next offer. Check that theirs is no shorter.
      zh: 通知期过长可能使我方错失新的工作机会；并请核对公司的通知期是否更短。
    note:
      en: We propose a shorter period of notice.
      zh: 建议缩短通知期。
    examples:
      fail:
        - <us> must give six months' written notice of resignation.
      pass:
        - <us> must give one month's notice.

  discretionary-bonus:
    title:
      en: The bonus is at their discretion
      zh: 奖金完全由公司酌定
    provision: wages
    protects: employee
    severity: medium
    about:
      mentions:
        - (bonus*|commission*) … (sole|absolute|complete|entire) discretion
        - (sole|absolute|complete|entire) discretion … (bonus*|commission*)
        - discretionary ~ bonus*
    preferred:
      mentions:
        - (pro-rat*|prorat*) … bonus*
        - bonus* … (pro-rat*|prorat*|guaranteed minimum|agreed in writing)
    reason:
      en: It may be nothing, whatever we achieve, so it should not be counted as pay.
      zh: 无论业绩如何奖金都可能为零，不能视为确定的收入。
    note:
      en: We ask for targets to be set in advance.
      zh: 建议事先书面确定奖金的考核目标。
    wording:
      add:
        en: <them> shall set the bonus targets in writing at the start of each bonus period, and shall exercise any discretion reasonably and in good faith.
    examples:
      fail:
        - Any bonus is at <them>'s sole discretion.
      pass:
        - <us> shall receive a bonus of 10% of salary.

  bonus-forfeited:
    title:
      en: The bonus is lost if we leave before it is paid
      zh: 发放日前离职即丧失奖金
    provision: wages
    protects: employee
    severity: medium
    about:
      mentions:
        - (bonus*|commission*) … (employed|employment|under notice) … (date|time|day|when) ~ (pay*|paid)
        - (employed|employment) … (date|time|day|when) ~ (bonus*|commission*) ~ (pay*|paid)
        - (forfeit*|no right to|not be entitled to) ~ (bonus*|commission*)
    preferred:
      mentions:
        - (pro-rat*|prorat*) … bonus*
        - bonus* … (pro-rat*|prorat*)
    reason:
      en: They could avoid a full year's bonus by dismissing us just before pay day.
      zh: 公司只需在发放日前解雇我方，即可免付全年奖金。
    note:
      en: Earned pay should survive a dismissal without fault.
      zh: 无过错离职时，已挣得的奖金建议照常发放。
    wording:
      add:
        en: Notwithstanding the foregoing, if <them> ends the employment without cause, it shall pay any bonus or commission already earned, and a pro-rated bonus for the current period.
    examples:
      fail:
        - To receive a bonus, <us> must be employed on the date of payment.
      pass:
        - The bonus is paid each March.

  pay-clawback:
    title:
      en: We must repay money in full, however the job ends
      zh: 无论离职原因均须全额退款
    provision: wages
    protects: employee
    severity: medium
    about:
      says:
        - (repay|reimburse <them>|refund|pay back|claw back|clawback|recoup) … (bonus*|relocation|training|tuition)
        - (bonus*|relocation|training|tuition) … (repay|repaid|repayable|pay back|clawback|claw back|recoup*)
        - <us> (shall|will|must|agrees to|agree to) repay
      unless:
        - (pro-rat*|prorat*|reduc* by|sliding|restatement|required by|dodd-frank|sarbanes)
        - loan*
    preferred: absent
    reason:
      en: We could owe the gross sum, tax included, even if we are laid off in the last week of the period.
      zh: 即使在期限的最后一周被裁员，我方也可能须按税前金额全额退还。
    note:
      en: Repayment should shrink with service, and not follow a dismissal without fault.
      zh: 退款金额建议随服务时间递减，且不适用于无过错解雇。
    wording:
      add:
        en: Notwithstanding the foregoing, the sum repayable is pro-rated for the time not served, and nothing is repayable if <them> ends the employment without cause.
    examples:
      fail:
        - <us> must repay the signing bonus if the employment ends within two years.
      pass:
        - <us> must repay a pro-rated part of the signing bonus on resigning.

  open-deductions:
    title:
      en: They may deduct whatever they say we owe
      zh: 公司可任意扣薪
    provision: [wages, set-off]
    protects: employee
    severity: medium
    about:
      says:
        - deduct* … (any|all) ~ (sum*|amount*|mon*|loss*|debt*) … (owe*|owing|due|caused|loss*|damage*)
        - deduct* … (losses|damage|shortage*|fines)
      unless:
        - (notice|required by law)
    preferred: absent
    reason:
      en: A disputed claim could be taken from our pay before anyone has decided it.
      zh: 尚有争议的款项可被直接从工资中扣除。
    note:
      en: Deductions should be notified and undisputed.
      zh: 扣款建议限于无争议的款项并事先通知。
    wording:
      add:
        en: Notwithstanding the foregoing, <them> may deduct only sums that are undisputed or finally determined, after written notice and as the law allows.
    examples:
      fail:
        - <them> may deduct from salary any sums that <us> owes.
      pass:
        - <them> shall deduct taxes from salary.

  staff-indemnity:
    title:
      en: We indemnify the employer or pay it a penalty
      zh: 雇员须向公司赔偿或支付违约金
    provision: [indemnity, liquidated-damages]
    protects: employee
    severity: high
    about:
      says:
        - (shall|will|must|agree* to) ~ (indemnify|hold harmless)
        - (shall|will|must|agree* to) pay … liquidated damages
      by: us
      unless:
        - (tax|taxes|national insurance)
    preferred: absent
    reason:
      en: A mistake at work could cost us more than we earn, and no insurance covers us.
      zh: 一次工作失误的赔偿可能超过全部收入，且没有保险可以分担。
    note:
      en: An employee's liability should be confined to deliberate wrongdoing.
      zh: 雇员的赔偿责任建议限于故意行为。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> shall be liable under this clause only for direct loss caused by fraud or wilful misconduct.
    examples:
      fail:
        - <us> shall indemnify <them> against all losses arising from the work.
      pass:
        - <them> shall indemnify <us> against claims arising from the work.

  staff-legal-costs:
    title:
      en: We pay their legal costs
      zh: 雇员单方承担律师费或仲裁费
    provision: dispute-resolution
    protects: employee
    severity: medium
    about:
      mentions:
        - <us> ~ (pay|reimburse|bear|liable for|responsible for) … (attorney* fees|attorneys' fees|attorney's fees|legal fees|legal costs|arbitrat* fees|costs of ~ arbitration)
        - <them> ~ (entitled to|recover) … (attorney* fees|attorneys' fees|attorney's fees|legal fees|legal costs)
        - (share|split|bear) … (equally|half) … arbitrat*
        - (costs|fees) of ~ arbitrat* … (equally|half)
      unless:
        - (prevailing party|<them> (shall|will) (pay|bear|reimburse))
    preferred: absent
    reason:
      en: The cost alone would stop us from bringing or defending a claim.
      zh: 仅费用一项就足以使我方不敢主张权利或应诉。
    note:
      en: Costs should not fall on the employee alone.
      zh: 争议费用不宜由雇员单方承担。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> shall bear no fees or costs beyond those that a court would award against an unsuccessful party without this clause.
    examples:
      fail:
        - <us> shall reimburse <them> for its attorneys' fees in enforcing this Agreement.
      pass:
        - The prevailing party may recover its attorneys' fees.

  staff-arbitration:
    title:
      en: We must arbitrate, with no claims kept out
      zh: 强制仲裁且没有例外
    provision: dispute-resolution
    protects: employee
    severity: medium
    about:
      mentions:
        - (binding|final|mandatory|exclusively|solely) ~ arbitration
        - (resolved|settled|decided|submitted) ~ (by|through|to) ~ arbitration
    preferred:
      mentions:
        - (not|nothing|exclud*|except) … (harassment|workers' compensation|unemployment|administrative (agency|charge|claim*)|employment tribunal)
    reason:
      en: We give up a court, a jury and most appeals, and may have to pay the arbitrator.
      zh: 我方将放弃法院审理和上诉的机会，还可能须承担仲裁员费用。
    note:
      en: We ask for the usual safeguards in an employment arbitration.
      zh: 建议补充劳动仲裁条款通常的保障。
    wording:
      add:
        en: Despite anything else in this clause, <them> shall pay the arbitrator's fees, and nothing bars a charge before a government agency or a court claim that by law cannot be made subject to arbitration, including one of sexual harassment.
    examples:
      fail:
        - All disputes shall be resolved by binding arbitration.
      pass:
        - Disputes go to binding arbitration. This does not cover claims of harassment.

  protected-disclosures:
    title:
      en: Secrecy has no exception for reports to authorities
      zh: 保密条款没有为举报留出例外
    provision: confidentiality
    protects: [employer, employee]
    severity: medium
    about:
      mentions:
        - (not|never) … (disclose|divulge|reveal|disparage)
        - (keep|hold|treat) … (confidential|in confidence|in strict* confidence)
    preferred:
      mentions:
        - (whistleblow*|whistle-blow*|protected (disclosure*|activit*|conduct)|public interest disclosure)
        - (report*|communicat*|complaint|charge) … (government*|regulator*|agency|agencies|law enforcement|authorit*)
    reason:
      en: A clause that seems to bar reports of wrongdoing deters the employee, is void to that extent, and has cost employers regulatory fines.
      zh: 看似禁止举报的条款会使雇员不敢行使权利，该部分无效，雇主还可能因此受到监管处罚。
    note:
      en: We propose the usual exception for protected disclosures.
      zh: 建议补充受法律保护的披露的例外。
    wording:
      heading:
        en: Protected Disclosures
      add:
        en: Nothing in <contract> prevents anyone from reporting a suspected violation of law to a government or regulatory authority, discussing pay or working conditions as the law allows, or making any other disclosure protected by law.
    examples:
      fail:
        - The worker shall not disclose any confidential information.
      pass:
        - The worker shall not disclose any secret. Nothing here bars a report to a government agency.

  trade-secret-immunity:
    title:
      en: No notice of federal trade secret immunity
      zh: 缺少美国商业秘密法的豁免告知
    provision: confidentiality
    protects: employer
    severity: low
    only if:
      - (at-will|exempt|state of|united states|flsa)
    about:
      mentions:
        - trade secret*
    preferred:
      mentions:
        - (defend trade secrets|1833|dtsa|under seal)
    reason:
      en: Without it we cannot recover exemplary damages or attorneys' fees from this employee under US federal law.
      zh: 未作告知的，不能依美国联邦法律向该雇员主张惩罚性赔偿和律师费。
    note:
      en: We propose the notice that federal law calls for.
      zh: 建议补充联邦法律要求的告知。
    basis: us-18-usc 1833
    wording:
      heading:
        en: Trade Secret Immunity
      add:
        en: Under 18 U.S.C. § 1833(b), an individual is not criminally or civilly liable under trade secret law for disclosing a trade secret in confidence to a government official or an attorney solely to report or investigate a suspected violation of law, or in a filing made under seal. An individual who sues for retaliation may disclose it to an attorney and use it in the proceeding, if it is filed under seal and not otherwise disclosed except by court order.
    examples:
      fail:
        - Employment is at-will. <them> shall protect <us>'s trade secrets.
      pass:
        - Employment is at-will. The Defend Trade Secrets Act gives immunity for some disclosures.

  outside-activities:
    title:
      en: All outside activity is barred
      zh: 禁止一切外部活动
    provision: exclusivity
    protects: employee
    severity: low
    about:
      mentions:
        - not … (engage|undertake|accept|hold|engaged) … any other (business|employment|occupation|work|activit*)
      unless:
        - (interfere*|conflict*|compet*|passive|charit*|unreasonably)
    preferred: absent
    reason:
      en: Teaching, charity work or a small investment would be a breach.
      zh: 授课、公益活动乃至小额投资都可能构成违约。
    note:
      en: We ask for room for activities that do not affect the job.
      zh: 建议允许不影响本职工作的活动。
    wording:
      add:
        en: Notwithstanding the foregoing, <us> may hold passive investments and take part in charitable or personal activities that do not compete with <them> or interfere with the job.
    examples:
      fail:
        - <us> shall not engage in any other business.
      pass:
        - <us> shall not engage in any other business that conflicts with the job.

  unpaid-extra-hours:
    title:
      en: Extra hours are unlimited and unpaid
      zh: 额外工时没有上限也没有报酬
    provision: working-hours
    protects: employee
    severity: low
    about:
      mentions:
        - (additional|extra|further) hours … (without|no) ~ (pay*|remuneration|compensation)
        - (opt out|not apply) … working time regulations
        - working time regulations … (opt out|not apply)
      unless:
        - (time off in lieu|withdraw*)
    preferred: absent
    reason:
      en: The stated hours become a minimum, and the salary buys any number more.
      zh: 约定工时成了下限，公司可不加薪而任意延长。
    note:
      en: We ask that extra hours stay reasonable.
      zh: 建议将额外工时限制在合理范围内。
    wording:
      add:
        en: Notwithstanding the foregoing, extra hours shall be reasonable and occasional, and any opt-out from a statutory limit on hours may be withdrawn by written notice.
    examples:
      fail:
        - <us> shall work additional hours without extra pay.
      pass:
        - Additional hours earn time off in lieu.

  at-will-statement:
    title:
      en: The job is not said to be at will, and no notice is stated
      zh: 未写明任意雇佣或解除方式
    provision: termination
    protects: employer
    severity: high
    preferred:
      mentions:
        - (at-will|with or without (cause|notice|reason)|without cause)
        - (terminat*|end*|resign*|dismiss*) … notice
        - notice … (terminat*|end|resign*)
        - notice period
    reason:
      en: With no right to end it stated, a court may imply a fixed term or a long period of reasonable notice.
      zh: 没有写明解除权，法院可能推定存在固定期限或较长的合理通知期。
    note:
      en: We propose to say how either side may end the employment.
      zh: 建议写明双方解除雇佣关系的方式。
    examples:
      fail:
        - The salary is paid monthly.
      pass:
        - The salary is paid monthly. Employment is at-will.
    only if:
      - salary (is|of|will|shall)
      - (pay|receive|paid) ~ (salary|hourly rate)

  promised-bonus:
    title:
      en: The bonus reads as guaranteed
      zh: 奖金被写成固定承诺
    provision: wages
    protects: employer
    severity: medium
    about:
      says:
        - (shall|will) (also |)(receive|be paid|be entitled to|pay <them>) ~ (annual|yearly|performance|quarterly|year-end) ~ bonus
      unless:
        - (discretion*|subject to|based on|conditional|target*|eligible|if)
    preferred: absent
    reason:
      en: It can be claimed whatever the results, and by someone who has already left.
      zh: 雇员可不论业绩要求支付，离职后也可主张。
    note:
      en: We propose to state the conditions of the bonus.
      zh: 建议写明奖金的发放条件。
    wording:
      add:
        en: Payment of that bonus is conditional on meeting the targets set by <us> and on the employment continuing on the payment date.
    examples:
      fail:
        - <them> will receive an annual bonus of $20,000.
      pass:
        - <them> will receive an annual bonus based on results.

  severance-release:
    title:
      en: Severance is paid with no release
      zh: 支付遣散费未以签署弃权书为条件
    provision: termination
    protects: employer
    severity: medium
    about:
      says:
        - (receive|entitled to|eligible for|pay|provide) … (severance|salary continuation|separation pay)
    preferred:
      mentions:
        - (release … claims|(general|signed|executed) release|(sign*|execut*) ~ release|settlement agreement|separation agreement)
    reason:
      en: The employee could take the money and use it to sue us.
      zh: 雇员可以领取遣散费后再起诉公司。
    note:
      en: Severance is usually paid against a release of claims.
      zh: 遣散费通常以签署弃权文件为条件。
    wording:
      add:
        en: Severance beyond what the law requires is conditional on <them> signing, and not revoking, a general release of claims in <us>'s reasonable form.
    examples:
      fail:
        - On dismissal <them> shall receive severance of six months' salary.
      pass:
        - <them> shall receive severance after signing a release of claims.

  staff-confidentiality:
    title:
      en: No duty of confidence
      zh: 没有保密义务
    provision: confidentiality
    protects: employer
    severity: high
    preferred:
      mentions:
        - (confidential*|proprietary information|non-disclosure|trade secret*|in confidence)
    reason:
      en: After the job ends, the law alone protects little short of trade secrets.
      zh: 没有约定，离职后除商业秘密外的信息几乎得不到保护。
    note:
      en: We propose a short confidentiality clause.
      zh: 建议补充保密条款。
    wording:
      heading:
        en: Confidentiality
      add:
        en: During and after the employment, <them> shall not use or disclose <us>'s confidential information except to do the job. This does not prevent a report to a government authority or any other disclosure protected by law.
    examples:
      fail:
        - The salary is paid monthly.
      pass:
        - <them> shall keep <us>'s information confidential.

  staff-inventions:
    title:
      en: Inventions are not assigned to us
      zh: 没有约定发明转让
    provision: ip-ownership-assignment
    protects: employer
    severity: medium
    preferred:
      mentions:
        - (invention*|intellectual property|work product|works made for hire|work made for hire|copyright*)
    reason:
      en: In the US an employee keeps the patent rights in an invention unless they are assigned, and investors will ask for the assignment.
      zh: 在美国，未经转让的发明专利权归雇员本人，融资或并购时也会被要求出示转让文件。
    note:
      en: We propose to confirm who owns work made in the job.
      zh: 建议明确职务成果的归属。
    wording:
      heading:
        en: Intellectual Property
      add:
        en: All rights in inventions and works that <them> may create in the course of the employment are hereby assigned to <us>, and <them> shall sign any document needed to confirm this.
    examples:
      fail:
        - The salary is paid monthly.
      pass:
        - The salary is paid monthly. Inventions made in the job belong to <us>.
    only if:
      - salary (is|of|will|shall)
      - (pay|receive|paid) ~ (salary|hourly rate)

  present-assignment:
    title:
      en: Inventions are only promised, not assigned
      zh: 仅承诺将来转让发明
    provision: ip-ownership-assignment
    protects: employer
    severity: medium
    about:
      mentions:
        - (agree* to|shall|will) (promptly |)assign … (invention*|intellectual property|work product|right*)
      unless:
        - (this agreement|this letter) to
    preferred:
      mentions:
        - hereby ~ (assign*|transfer*)
    reason:
      en: A promise to assign passes no title, so a later assignee could come first.
      zh: 承诺转让并不转移权利，在后的受让人可能优先取得。
    note:
      en: We propose a present assignment.
      zh: 建议改为即时生效的转让。
    wording:
      change:
        (agrees to|shall|will) (promptly |)assign: hereby assigns
        agree to (promptly |)assign: hereby assign
    examples:
      fail:
        - <them> agrees to assign all inventions to <us>.
      pass:
        - <them> hereby assigns, and agrees to assign, all inventions to <us>.

  staff-non-solicit:
    title:
      en: Nothing stops a leaver from taking staff or customers
      zh: 没有禁止招揽的约定
    provision: [no-solicit-of-employees, no-solicit-of-customers]
    protects: employer
    severity: low
    only if:
      - (chief|director|vice president|as head of|position of head of|executive|sales)
    about:
      mentions:
        - (salary|remuneration)
      unless:
        - cover terms
    preferred:
      mentions:
        - (solicit*|entice*|poach*|restrictive covenant*|california|(confidential*|proprietary) … agreement)
    reason:
      en: A senior or customer-facing employee could leave and take the team and its accounts.
      zh: 高管或销售人员离职时，可以带走团队和客户。
    note:
      en: We propose a limited non-solicitation covenant.
      zh: 建议补充有限度的禁止招揽条款。
    wording:
      heading:
        en: Non-Solicitation
      add:
        en: To the extent the law allows, for twelve months after the employment ends <them> shall not solicit, for a competing business, any colleague or customer with whom <them> had material dealings in the last year of the employment.
    examples:
      fail:
        - The sales director's salary is paid monthly.
      pass:
        - The sales director has a salary, and shall not solicit customers.

  company-property:
    title:
      en: No duty to return our property
      zh: 没有返还公司财物的约定
    provision: post-termination-services
    protects: employer
    severity: low
    preferred:
      mentions:
        - (return*|deliver*|surrender*|hand back) … (property|documents|equipment|materials|devices|records)
        - (property|documents|equipment|materials) … (return*|deliver*|surrender*)
        - (confidential*|proprietary) … (assignment|inventions) agreement
    reason:
      en: Devices, files and passwords may leave with the employee.
      zh: 设备、文件和账号密码可能被离职雇员带走。
    note:
      en: We propose the usual clause on returning property.
      zh: 建议补充返还财物的条款。
    wording:
      heading:
        en: Return of Property
      add:
        en: When the employment ends, or earlier on request, <them> shall return all of <us>'s property, documents and data, and keep no copies.
    examples:
      fail:
        - The salary is paid monthly.
      pass:
        - <them> shall return all equipment on leaving.

  prior-commitments:
    title:
      en: No promise that the employee is free to join
      zh: 没有不受前雇主限制的保证
    provision: warranty
    protects: employer
    severity: low
    preferred:
      mentions:
        - (former|prior|previous) employer*
        - (not|no) … (bound|subject to|party to|breach|violate|conflict*) … (agreement*|obligation*|restriction*|covenant*|court order)
        - free to (accept|enter|work|take)
    reason:
      en: We could be sued for inducing a breach of a former employer's covenant, or for using its secrets.
      zh: 雇员如受前雇主的竞业或保密义务约束，公司可能被一并起诉。
    note:
      en: We propose the usual confirmation.
      zh: 建议补充惯常的确认。
    wording:
      heading:
        en: Prior Obligations
      add:
        en: <them> shall not use a former employer's confidential information in the job, and by signing confirms that no other agreement prevents this employment.
    examples:
      fail:
        - The salary is paid monthly.
      pass:
        - The salary is paid monthly. <them> is not bound by any conflicting agreement.
    only if:
      - salary (is|of|will|shall)
      - (pay|receive|paid) ~ (salary|hourly rate)

  pay-in-lieu:
    title:
      en: No payment in lieu of notice or garden leave
      zh: 没有代通知金或花园假的约定
    provision: termination
    protects: employer
    severity: medium
    law: England and Wales
    about:
      mentions:
        - <period> ~ notice
    preferred:
      mentions:
        - (in lieu of ~ notice|payment in lieu|pay in lieu|garden leave|pilon)
    reason:
      en: Ending the job at once would be a breach, which frees the employee from the restrictive covenants.
      zh: 立即终止雇佣将构成违约，雇员可因此不再受限制性条款约束。
    note:
      en: We propose the usual options during notice.
      zh: 建议补充通知期内的惯常安排。
    wording:
      add:
        en: <us> may instead end the employment at once by paying basic salary in lieu of notice, or may place <them> on garden leave on full pay during the notice period.
    examples:
      fail:
        - Either party may end the employment on three months' notice.
      pass:
        - Either party may give three months' notice. <us> may pay salary in lieu of notice.
