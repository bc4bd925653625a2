# Positions on employment under the CLT, for contracts in Portuguese or in Portuguese and English.
# An internship is outside the CLT, so its signs (Lei 11.788, bolsa-auxílio) satisfy the rules that assume a job.
name:
  pt: Contrato de trabalho (CLT)
  en: Employment in Brazil
  zh: 巴西劳动合同
rules:
  clt-unpaid-non-compete:
    title:
      pt: Não concorrência sem compensação financeira
      en: A non-compete with no compensation
      zh: 竞业限制没有补偿
    provision: non-compete
    protects: [employer, employee]
    severity: high
    law: Brazil
    about:
      mentions:
        - (após|depois d*|contados d*) ~ (término|rescisão|extinção|desligamento|encerramento|fim) … (concorr*|mesmo ramo|mesmo segmento)
        - (concorrente*|concorrer|não concorrência|mesmo ramo|mesmo segmento) … (após|depois d*|contados d*) ~ (término|rescisão|extinção|desligamento|encerramento|fim)
        - not … (compete|competitor*|competing) … (after|following) ~ (terminat*|end*)
        - (after|following) ~ (terminat*|end*) … not … (compete|competitor*|competing)
      unless:
        - concorrência desleal
    preferred:
      mentions:
        - (pagará|receberá|fará jus|mediante|paga*) … (indenização|compensação) … (restrição|não concorrência|quarentena|mensal*)
        - (não concorrência|restrição|quarentena|contrapartida) … (pagará|receberá|fará jus|indenização mensal|compensação (mensal|financeira))
        - (pay|receive) … compensation … (restrict*|non-compet*)
    reason:
      pt: A Justiça do Trabalho só admite a restrição pós-contratual com limites de tempo, território e atividade e com contrapartida financeira. Sem ela, a cláusula tende a ser anulada e ainda pode gerar indenização.
      en: Labour courts uphold a restraint after the job only if it is limited in time, place and activity, and is paid. Unpaid, it is likely void and may give rise to damages.
      zh: 劳动法院只认可限定期限、地域和业务且给予补偿的离职后竞业限制；没有补偿，条款很可能无效，还可能引发赔偿。
    note:
      pt: Propomos prever a contrapartida pelo período de restrição.
      en: We propose compensation for the period of restraint.
      zh: 建议约定限制期间的补偿。
    examples:
      fail:
        - Após a rescisão, o empregado não poderá trabalhar para empresa concorrente.
        - The worker shall not work for a competitor after termination of the employment.
      pass:
        - Após a rescisão, o empregado não poderá trabalhar para concorrente. Durante a restrição, receberá indenização mensal.
    wording:
      add:
        pt: A restrição posterior ao término do contrato somente será exigível mediante o pagamento, durante todo o período, de indenização mensal compatível com a remuneração, ajustada por escrito entre as partes.
        en: The restraint applies after the employment ends only while monthly compensation, agreed in writing and in keeping with the salary, is paid.

  clt-long-non-compete:
    title:
      pt: Não concorrência por prazo excessivo
      en: The non-compete is long
      zh: 竞业限制期限过长
    provision: non-compete
    protects: employee
    severity: high
    law: Brazil
    about:
      mentions:
        - (concorrente*|concorrer|não concorrência) … (prazo|período|por|durante) ~ <period>
        - <period> (após|contados|a contar|seguintes) … (concorrente*|concorrer|concorrência)
        - (compete|competitor*) … for ~ <period>
    preferred:
      months: at most 12
    fallbacks:
      - months: at most 24
    reason:
      pt: O afastamento prolongado do mercado compromete a carreira, e a jurisprudência dificilmente aceita mais de dois anos.
      en: So long out of the market damages a career, and courts seldom accept more than two years.
      zh: 长期离开本行业会损害职业发展，法院也很少认可超过两年的限制。
    note:
      pt: Propomos prazo menor, suficiente para proteger a empresa.
      en: A shorter period should be enough to protect the business.
      zh: 较短的期限已足以保护公司利益。
    examples:
      fail:
        - O <us> não poderá trabalhar para concorrente pelo prazo de 36 meses.
      fallback:
        - O <us> não poderá trabalhar para concorrente pelo prazo de 18 meses.
      pass:
        - O <us> não poderá trabalhar para concorrente pelo prazo de 6 meses.

  clt-open-transfer:
    title:
      pt: Transferência para qualquer localidade, sem adicional
      en: Transfer anywhere, with no allowance
      zh: 可被调往任何地点且没有津贴
    provision: post-and-place
    protects: employee
    severity: high
    law: Brazil
    about:
      mentions:
        - (qualquer|quaisquer) (outra |outras |outro |)(cidade*|localidade*|filia*|unidade*|estabelecimento*|parte do|ponto do)
        - transfer* … (todo o território|outra localidade|outras localidades|outro estado|outra cidade)
        - any other (city|location|place|branch)
      with:
        - (transfer*|prestação de ~ serviços|prestar serviços|prestados|469|services|work)
      unless:
        - (não (acarrete|implique*|importe) ~ mudança|anuência|mútuo acordo|comum acordo)
    preferred:
      mentions:
        - adicional de transferência
        - transfer* … (adicional|pagamento suplementar)
        - transfer allowance
    reason:
      pt: A cláusula permite impor a mudança de domicílio, e nada diz sobre o adicional de 25% da transferência provisória. A recusa pode ser tratada como insubordinação.
      en: They could force a move of home, and nothing is said of the 25% due on a temporary transfer. Refusal could count as insubordination.
      zh: 公司可强令迁居，合同也未提临时调动应付的25%津贴；拒绝调动可能被视为不服从管理。
    note:
      pt: Propomos explicitar as garantias legais da transferência.
      en: We propose to spell out the statutory safeguards.
      zh: 建议写明调动时的法定保障。
    basis:
      - br-clt 469
      - br-clt 470
    wording:
      add:
        pt: A transferência que importe mudança de domicílio dependerá de comprovada necessidade de serviço, correndo as despesas por conta da empresa, e, quando provisória, dará direito ao adicional de, no mínimo, 25% do salário.
        en: A transfer that requires a change of home needs a proven business need, is at the employer's cost and, if temporary, carries a transfer allowance of at least 25% of salary.
    examples:
      fail:
        - O <us> aceita ser transferido para qualquer outra cidade do país.
        - <us> agrees to work in any other city in Brazil.
      pass:
        - O <us> poderá ser transferido para qualquer outra localidade, mediante sua anuência.

  clt-transfer-need:
    title:
      pt: Transferência não condicionada à necessidade de serviço
      en: Transfer is not tied to a business need
      zh: 调动未以实际工作需要为条件
    provision: post-and-place
    protects: employer
    severity: medium
    law: Brazil
    about:
      mentions:
        - (qualquer|quaisquer) (outra |outras |)(cidade*|localidade*)
        - transfer* … (todo o território|outra localidade|outra cidade)
      with:
        - (transfer*|prestação de ~ serviços|prestar serviços|469)
      unless:
        - (necessidade*|anuência)
    preferred: absent
    reason:
      pt: Mesmo prevista em contrato, a transferência sem real necessidade de serviço presume-se abusiva e pode ser suspensa ou fundamentar rescisão indireta.
      en: Even where agreed, a transfer with no real business need is presumed abusive, and may be halted or support a constructive dismissal.
      zh: 即使合同有约定，没有实际工作需要的调动仍被推定为滥用，可能被中止或成为员工被迫解除的理由。
    note:
      pt: Propomos alinhar a cláusula ao texto legal.
      en: We propose to follow the statute's words.
      zh: 建议与法律规定保持一致。
    basis: br-clt 469
    wording:
      add:
        pt: A transferência decorrerá de real necessidade de serviço, nos termos do art. 469, § 1º, da CLT.
    examples:
      fail:
        - O <them> aceita ser transferido para qualquer localidade do país.
      pass:
        - Havendo real necessidade de serviço, o <them> poderá ser transferido para qualquer localidade.

  clt-transfer-clause:
    title:
      pt: Falta cláusula de transferência
      en: No right to transfer
      zh: 没有调动条款
    provision: post-and-place
    protects: employer
    severity: low
    law: Brazil
    preferred:
      mentions:
        - (transferi*|transferência*|469)
        - (qualquer|outra) (outra |)(cidade|localidade)
        - (transfer*|relocat*) … (city|location|place)
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
    reason:
      pt: Sem previsão contratual, a mudança definitiva de localidade depende, em regra, da anuência do empregado.
      en: Without a clause, a permanent move generally needs the employee's consent.
      zh: 没有约定，永久调往外地原则上须经员工同意。
    note:
      pt: Propomos prever a transferência por necessidade de serviço.
      en: We propose to allow transfers where the work requires them.
      zh: 建议约定因工作需要的调动。
    basis: br-clt 469
    wording:
      heading:
        pt: Transferência
        en: Transfer
      add:
        pt: Havendo real necessidade de serviço, <them> poderá ter seu local de trabalho transferido para outra localidade, observados os arts. 469 e 470 da CLT.
        en: Where there is a real business need, <them> may be transferred to another location under articles 469 and 470 of the CLT.
    examples:
      fail:
        - O salário será pago mensalmente ao <them>.
      pass:
        - O <them> poderá ser transferido por necessidade de serviço.

  clt-open-duties:
    title:
      pt: Funções em aberto, com risco de acúmulo sem contrapartida
      en: Open-ended duties with no extra pay
      zh: 职责不设边界且不加薪
    provision: [post-and-place, scope]
    protects: employee
    severity: medium
    law: Brazil
    about:
      mentions:
        - (todo e qualquer|quaisquer outr*|qualquer outr*|demais|outras) (serviço*|funç*|atividade*|tarefa*|atribuiç*) … (ordens|determinad*|atribuíd*|repassad*|designad*|solicitad*|compatíve*|critério)
        - (acúmulo|desvio) de funç* … (não|sem)
        - (não|sem) … (acúmulo|desvio) de funç*
        - (transferi*|transferência|remanej*) … (outra função|outro cargo)
        - any other (duties|tasks|functions)
      unless:
        - (anuência|sem diminuição|desde que haja|poderá ocorrer o reconhecimento)
        - com as atribuições do cargo
    preferred: absent
    reason:
      pt: A empresa poderá somar tarefas de outro cargo, ou de maior responsabilidade, pelo mesmo salário, e a cláusula enfraquece o pedido de diferenças.
      en: They could add another post's tasks for the same pay, and the clause weakens a claim for the difference.
      zh: 公司可在不加薪的情况下增加其他岗位的工作，该条款也会削弱补差请求。
    note:
      pt: Propomos delimitar as atribuições ao cargo contratado.
      en: We propose to keep the duties within the post.
      zh: 建议将职责限定在所任岗位范围内。
    basis:
      - br-clt 456
      - br-clt 468
    wording:
      add:
        pt: Contudo, o exercício habitual de atribuições de outro cargo ou de maior responsabilidade dependerá de aditivo escrito, com o correspondente ajuste salarial.
        en: Notwithstanding the foregoing, regularly performing the duties of another or a more senior post requires a written amendment with a matching change in pay.
    examples:
      fail:
        - O <us> exercerá a função de caixa e demais funções que lhe forem atribuídas.
      pass:
        - O <us> exercerá a função de caixa.

  clt-compatible-duties:
    title:
      pt: Não há previsão de tarefas compatíveis com o cargo
      en: No provision for related tasks
      zh: 没有约定可安排相关工作
    provision: [post-and-place, scope]
    protects: employer
    severity: low
    law: Brazil
    about:
      mentions:
        - (função|funções|cargo) de
    preferred:
      mentions:
        - (compatíve*|correlat*|afins|inerentes ao cargo|456)
        - (outras|demais) (atividades|funções|tarefas)
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
    reason:
      pt: Uma descrição fechada do cargo facilita pedidos de diferenças por acúmulo ou desvio de função.
      en: A closed description invites claims for extra or different duties.
      zh: 职责描述过于封闭，容易引发兼岗或错岗的补差请求。
    note:
      pt: Propomos incluir as tarefas correlatas ao cargo.
      en: We propose to include tasks related to the post.
      zh: 建议将与岗位相关的工作纳入职责。
    basis: br-clt 456
    wording:
      add:
        pt: A função abrange as tarefas correlatas e compatíveis com a condição pessoal de quem a exerce, nos termos do art. 456, parágrafo único, da CLT.
    examples:
      fail:
        - O <them> exercerá a função de analista.
      pass:
        - O <them> exercerá a função de analista e tarefas correlatas.

  clt-damage-without-fault:
    title:
      pt: Desconto de danos sem prova de culpa
      en: Damage is deducted with no proof of fault
      zh: 未证明过错即可扣款赔偿
    provision: [set-off, wages]
    protects: employee
    severity: medium
    law: Brazil
    about:
      mentions:
        - (dano*|prejuízo*|perda*|avaria*|quebra*) … descont*
        - descont* … (dano*|prejuízo*|avaria*|quebra*)
        - deduct* … (damage*|loss*)
    preferred:
      mentions:
        - (dolo|culpa|culpos*|dolos*) … (comprovad*|apurad*|apuração)
        - (comprovad*|apurad*|apuração) … (dolo|culpa)
        - proven (fault|intent*|negligence)
    reason:
      pt: Qualquer prejuízo poderá sair do salário, sem apuração nem limite, transferindo ao empregado o risco do negócio.
      en: Any loss could come out of our pay, with no inquiry or limit, which shifts the business's risk to us.
      zh: 任何损失都可不经调查、不设上限地从工资中扣除，等于把经营风险转嫁给员工。
    note:
      pt: Propomos condicionar o desconto à apuração da responsabilidade.
      en: Deductions should follow an inquiry into fault.
      zh: 扣款建议以查明责任为前提。
    basis:
      - br-clt 462
      - br-clt 2
    covered by: br-deductions
    wording:
      add:
        pt: O desconto por danos dependerá de dolo ou culpa comprovados, assegurada a prévia manifestação do empregado, e não alcançará o desgaste natural nem os riscos do negócio.
        en: Damage may be deducted only for proven fault, after the employee has been heard, and never for ordinary wear or business risk.
      change:
        independentemente de (dolo ou |)culpa: desde que comprovado dolo ou culpa
    examples:
      fail:
        - Em caso de dano, a <them> poderá descontar o valor do salário.
        - Os danos serão descontados do <us>, independentemente de culpa.
      pass:
        - Os danos causados por culpa comprovada poderão ser descontados.

  clt-damage-deduction:
    title:
      pt: Falta autorização para descontar danos culposos
      en: No right to deduct damage caused by negligence
      zh: 没有约定可扣除过失造成的损失
    provision: [set-off, wages]
    protects: employer
    severity: medium
    law: Brazil
    preferred:
      mentions:
        - (dano*|prejuízo*) … descont*
        - descont* … (dano*|prejuízo*)
        - deduct* … (damage*|loss*)
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
    reason:
      pt: Sem ajuste expresso, só o dano doloso pode ser descontado do salário.
      en: Unless it is agreed, only deliberate damage may be deducted from pay.
      zh: 没有明确约定，只有故意造成的损失才能从工资中扣除。
    note:
      pt: Propomos incluir a autorização prevista em lei.
      en: We propose the authority that the statute provides for.
      zh: 建议补充法律允许的扣款约定。
    basis: br-clt 462
    wording:
      heading:
        pt: Descontos
        en: Deductions
      add:
        pt: <them> autoriza o desconto, em seu salário, dos danos que causar por dolo ou culpa devidamente comprovados, nos termos do art. 462, § 1º, da CLT.
        en: <them> authorises the deduction from salary of damage caused by proven intent or negligence, under article 462, § 1, of the CLT.
    examples:
      fail:
        - O salário será pago mensalmente ao <them>.
      pass:
        - Os danos causados por culpa poderão ser descontados do salário.

  clt-union-dues:
    title:
      pt: Contribuição sindical autorizada no próprio contrato
      en: Union dues are authorised in the contract itself
      zh: 合同内预先授权扣缴工会费
    provision: [set-off, wages]
    protects: employee
    severity: low
    law: Brazil
    about:
      says:
        - autoriza … contribuiç* (sindica*|confederativa)
      unless:
        - (se devida|revog*|desde que|quando autorizad*)
    preferred: absent
    reason:
      pt: A contribuição é facultativa, e a autorização embutida na admissão gera um desconto que talvez não se queira.
      en: The dues are optional, and an authority built into the contract brings a deduction that we may not want.
      zh: 工会费属自愿缴纳，入职合同中的授权会带来未必想要的扣款。
    note:
      pt: Propomos que a autorização possa ser revogada.
      en: We propose that the authority be revocable.
      zh: 建议允许撤回该授权。
    basis: br-clt 579
    wording:
      add:
        pt: A autorização relativa à contribuição sindical é facultativa e poderá ser revogada a qualquer tempo, por escrito.
    examples:
      fail:
        - O <us> autoriza o desconto da contribuição sindical.
      pass:
        - A contribuição sindical não será descontada sem pedido do <us>.

  clt-no-time-control:
    title:
      pt: Dispensa do controle de jornada
      en: Hours are not recorded
      zh: 不记录工时
    provision: working-hours
    protects: [employer, employee]
    severity: high
    law: Brazil
    about:
      mentions:
        - (sem|dispensad* d*|isent* d*) (o |)(controle|registro|marcação) de (jornada|horário*|horas|ponto)
        - não ~ (sujeit*|subordinad*|submetid*) ~ controle de (jornada|horário*|ponto)
        - (cargo|função) de confiança … (horas extra*|62)
        - (without hours control|not ~ subject to (time |hours |)control)
    preferred:
      mentions:
        - poderes de (gestão|mando)
        - (atividade|serviço|trabalho) extern* … incompatível
        - por produção ou tarefa
        - management powers
    reason:
      pt: A dispensa só vale para gestão efetiva, com padrão salarial 40% superior, trabalho externo incompatível com horário ou teletrabalho por produção. Fora disso, as horas extras são devidas e ficam sem registro.
      en: The exemption holds only for real managers paid 40% more, outside work that cannot be timed, or telework by output. Otherwise overtime is owed, and goes unrecorded.
      zh: 只有薪酬高出40%的实际管理人员、无法计时的外勤和按件远程工作可以豁免；否则仍应支付加班费，且没有记录可查。
    note:
      pt: Propomos vincular a dispensa às hipóteses legais.
      en: We propose to tie the exemption to the statutory cases.
      zh: 建议将豁免限于法定情形。
    basis: br-clt 62
    wording:
      add:
        pt: A dispensa do controle de jornada somente se aplica enquanto presentes os requisitos do art. 62 da CLT; ausentes estes, a jornada será registrada e as horas extras serão pagas ou compensadas na forma da lei.
        en: The exemption from time control applies only while the conditions of article 62 of the CLT are met; otherwise hours shall be recorded and overtime paid or offset as the law requires.
    examples:
      fail:
        - O empregado não estará sujeito a controle de jornada.
      pass:
        - O empregado, com poderes de gestão, não estará sujeito a controle de jornada.

  clt-all-in-salary:
    title:
      pt: Salário complessivo
      en: One sum covers several kinds of pay
      zh: 一笔工资包含多项法定给付
    provision: wages
    protects: [employer, employee]
    severity: high
    law: Brazil
    about:
      says:
        - (salário|remuneração|valor) ~ (inclui|engloba|abrange|compreende|remunera|contempla) … (horas extra*|adiciona*|gratificação|repouso|dsr)
        - (horas extra*|adiciona*) … (incluíd*|englobad*|embutid*|compreendid*) ~ (salário|remuneração)
        - (salary|amount) ~ includes … (overtime|bonus for a position)
        - (salário|remuneração) … (incluíd*|englobad*|embutid*) ~ (horas extra*|adiciona*)
      unless:
        - (discriminad*|rubrica*|itemised)
        - (no montante de|in the sum of)
    preferred: absent
    reason:
      pt: 'É nula a cláusula que engloba várias parcelas em um só valor (Súmula 91 do TST): o empregado não confere o que recebe, e a empresa pode pagar duas vezes.'
      en: 'A single sum for several entitlements is void (TST Súmula 91): the employee cannot check it, and the employer may pay twice.'
      zh: 以一笔金额涵盖多项给付的约定无效（高等劳动法院第91号判例要旨）：员工无从核对，公司可能重复支付。
    note:
      pt: Propomos discriminar cada parcela.
      en: We propose to itemise each part.
      zh: 建议分项列明。
    covered by: br-overtime
    examples:
      fail:
        - O salário já inclui as horas extras e o adicional noturno.
      pass:
        - O salário não inclui as horas extras.

  clt-hours-unstated:
    title:
      pt: A jornada não está definida
      en: The hours are not stated
      zh: 没有写明工作时间
    provision: working-hours
    protects: [employer, employee]
    severity: medium
    law: Brazil
    preferred:
      mentions:
        - (jornada|horário|trabalhará|carga horária|expediente) … (horas|semana*|segunda|escala)
        - (horas|h) (semanais|diárias|mensais)
        - controle de (jornada|horas|ponto)
        - (hours (per|a) week|weekly hours|hours control)
        - trabalho intermitente
    reason:
      pt: Sem duração, horário e intervalo definidos, não há como saber o que é hora extra, e a dúvida vira litígio.
      en: With no hours or breaks stated, nobody can say what is overtime.
      zh: 没有写明时长、班次和休息，就无法确定何为加班。
    note:
      pt: Pedimos indicar a jornada diária e semanal, o horário e o intervalo.
      en: Please state the daily and weekly hours, the timetable and the break.
      zh: 请写明每日和每周工时、班次及休息时间。
    basis: br-clt 74
    examples:
      fail:
        - O horário será o anotado na ficha do empregado.
      pass:
        - A jornada do empregado será de 40 horas semanais.

  clt-hour-bank-clause:
    title:
      pt: Falta acordo de prorrogação e banco de horas
      en: No agreement on overtime or an hour bank
      zh: 没有加班和工时银行的约定
    provision: working-hours
    protects: employer
    severity: medium
    law: Brazil
    preferred:
      mentions:
        - banco de horas
        - (compensação|compensad*|compensar) … (horas|jornada)
        - (horas|jornada) … (compensação|compensad*)
        - (sem|não) … controle de (jornada|horas|ponto)
        - (hour bank|bank of hours|hours control)
        - trabalho intermitente
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
    reason:
      pt: Sem acordo escrito, a compensação só vale dentro do mesmo mês, e o excedente deve ser pago com adicional de 50%.
      en: With no written agreement, hours can be offset only within the month, and the rest is paid at 50% extra.
      zh: 没有书面约定，只能在当月内调休，其余须加付50%。
    note:
      pt: Propomos formalizar a compensação de jornada.
      en: We propose to put the offsetting of hours in writing.
      zh: 建议书面约定调休安排。
    basis: br-clt 59
    wording:
      heading:
        pt: Banco de horas
        en: Hour Bank
      add:
        pt: A jornada poderá ser prorrogada em até duas horas diárias, que serão pagas com o adicional devido ou compensadas por banco de horas em até seis meses, nos termos do art. 59 da CLT, observada a norma coletiva aplicável.
        en: The working day may be extended by up to two hours, to be paid with the premium due or offset through an hour bank within six months, under article 59 of the CLT and any collective agreement.
    examples:
      fail:
        - A jornada do <them> será de 40 horas semanais.
      pass:
        - As horas extras do <them> serão lançadas em banco de horas.

  clt-hour-bank-terms:
    title:
      pt: Compensação de horas sem prazo nem regra para o saldo
      en: Hours are offset with no deadline or rule on the balance
      zh: 调休没有期限和结算规则
    provision: working-hours
    protects: employee
    severity: medium
    law: Brazil
    about:
      mentions:
        - banco de horas
        - regime de compensação
        - (hour bank|bank of hours)
    preferred:
      mentions:
        - (saldo|não compensad*) … (pag*|quitad*|remunerad*)
        - (balance|not offset) … paid
    reason:
      pt: As horas podem se acumular sem folga nem pagamento, e sem extrato não há como conferi-las.
      en: Hours can pile up with neither time off nor pay, and cannot be checked without a statement.
      zh: 加班时数可能一直累积而既不调休也不付酬，没有对账单也无从核对。
    note:
      pt: Propomos definir o prazo de compensação e o destino do saldo.
      en: We propose a deadline, and a rule on the balance.
      zh: 建议明确调休期限和余额的处理。
    basis: br-clt 59
    covered by: br-hour-bank
    wording:
      add:
        pt: As horas não compensadas no prazo legal, ou até a rescisão, serão pagas com adicional de, no mínimo, 50%, e o saldo será informado mensalmente.
        en: Hours not offset within the statutory period, or by termination, shall be paid with a premium of at least 50%, and the balance shall be reported monthly.
    examples:
      fail:
        - O <us> aceita trabalhar em regime de compensação de horas.
      pass:
        - Haverá banco de horas, e o saldo não compensado será pago.

  clt-changing-hours:
    title:
      pt: Horário alterável a critério da empresa
      en: They may change our timetable alone
      zh: 公司可单方变更班次
    provision: working-hours
    protects: employee
    severity: medium
    law: Brazil
    about:
      says:
        - (poderá|podendo|direito de) … (horário*|turno*|escala*) ~ (alterad*|modificad*)
        - (poderá|podendo|direito de) ~ (alterar|modificar|mudar) ~ (horário*|turno*|escala*|jornada)
        - (qualquer|quaisquer) (turno*|horário*)
      unless:
        - (mútuo|comum acordo|anuência|concordância|antecedência)
    preferred: absent
    reason:
      pt: A empresa poderá impor trabalho noturno ou em fins de semana, inviabilizando estudos e compromissos familiares.
      en: They could impose nights or weekends, whatever our studies or family need.
      zh: 公司可强行改为夜班或周末班，影响学习和家庭安排。
    note:
      pt: Propomos que mudanças permanentes sejam acordadas.
      en: Lasting changes should be agreed.
      zh: 长期变更建议经双方同意。
    basis: br-clt 468
    covered by: br-unilateral-change
    wording:
      add:
        pt: A alteração permanente de horário ou de turno dependerá de acordo escrito entre as partes e não poderá causar prejuízo ao empregado.
    examples:
      fail:
        - A <them> poderá alterar o horário de trabalho a qualquer tempo.
      pass:
        - A <them> poderá alterar o horário de comum acordo.

  clt-on-call:
    title:
      pt: Disponibilidade fora do expediente sem remuneração
      en: On call with no pay
      zh: 下班后待命没有报酬
    provision: working-hours
    protects: employee
    severity: medium
    law: Brazil
    about:
      says:
        - (disponível|à disposição|acessível|de plantão) … (fora do (horário|expediente)|qualquer (hora|horário|momento)|fins de semana|finais de semana)
    preferred:
      mentions:
        - sobreaviso … (pag*|remunerad*|terço)
    reason:
      pt: O descanso vira plantão, sem o pagamento devido pelo sobreaviso.
      en: Rest becomes standby, without the pay due for it.
      zh: 休息时间变成待命，却得不到相应报酬。
    note:
      pt: Propomos que o plantão seja escalado e remunerado.
      en: Standby should be scheduled and paid.
      zh: 待命建议事先排班并支付报酬。
    wording:
      add:
        pt: Os períodos de sobreaviso serão previamente escalados e remunerados à razão de um terço da hora normal, e o trabalho efetivo será pago como hora extra.
    examples:
      fail:
        - O <us> deverá permanecer disponível fora do expediente.
      pass:
        - O <us> não precisa ficar disponível fora do expediente.

  clt-telework-costs:
    title:
      pt: Teletrabalho sem regra sobre equipamentos e despesas
      en: Telework with no rule on equipment and costs
      zh: 远程工作没有约定设备和费用
    provision: post-and-place
    protects: [employer, employee]
    severity: medium
    law: Brazil
    about:
      says:
        - (teletrabalho|trabalho remoto|home office|regime híbrido|remotamente|telework*|remote work)
    preferred:
      mentions:
        - (equipamento*|infraestrutura|internet|energia) … (fornec*|reembols*|custe*|ajuda de custo|responsabilidade|por conta|arcar*)
        - (fornec*|reembols*|custe*|ajuda de custo|arcar*) … (equipamento*|infraestrutura|internet|energia|notebook)
        - (provide|reimburse) … (equipment|internet)
    reason:
      pt: A lei exige que o contrato escrito diga quem fornece os equipamentos e reembolsa as despesas; o silêncio gera pedidos de ressarcimento.
      en: The written contract must say who provides the equipment and meets the costs. Silence leads to claims.
      zh: 法律要求书面约定设备的提供和费用的报销，不作约定会引发追索。
    note:
      pt: Propomos disciplinar equipamentos e despesas.
      en: We propose to provide for equipment and costs.
      zh: 建议约定设备和费用的承担。
    basis: br-clt 75-D
    wording:
      add:
        pt: A empresa fornecerá os equipamentos necessários ao teletrabalho e reembolsará as despesas adicionais previamente aprovadas e comprovadas, sem natureza salarial, nos termos do art. 75-D da CLT.
        en: The employer shall provide the equipment needed for telework and reimburse approved, documented extra costs, which are not salary, under article 75-D of the CLT.
    examples:
      fail:
        - O empregado trabalhará em regime de teletrabalho.
      pass:
        - O empregado atuará em teletrabalho, e a empresa fornecerá os equipamentos.

  clt-telework-at-our-cost:
    title:
      pt: Custos do teletrabalho por conta do empregado
      en: We bear the costs of telework
      zh: 远程工作费用由员工承担
    provision: [post-and-place, wages]
    protects: employee
    severity: medium
    law: Brazil
    about:
      mentions:
        - (internet|energia|equipamentos|infraestrutura) … (por conta|responsabilidade|a cargo|expensas) (exclusiva |)(do|da) (<us>|empregad*)
        - (internet|energia|infraestrutura) … sem (direito a |qualquer |)reembolso
        - <us> (arcar*|custear*) … (internet|energia|equipamentos|infraestrutura)
      unless:
        - ajuda de custo
    preferred: absent
    reason:
      pt: Internet, energia e equipamentos são custos do negócio e, na prática, reduzem o salário.
      en: Internet, power and equipment are costs of the business, and in effect cut our pay.
      zh: 网络、电费和设备属于经营成本，由员工承担等于变相降薪。
    note:
      pt: Propomos o reembolso das despesas adicionais.
      en: We ask for extra costs to be reimbursed.
      zh: 建议报销因此增加的费用。
    basis:
      - br-clt 75-D
      - br-clt 2
    examples:
      fail:
        - As despesas de internet e energia correrão por conta do <us>.
      pass:
        - As despesas de internet serão reembolsadas ao <us>.

  clt-telework-safety:
    title:
      pt: Teletrabalho sem orientação de saúde e segurança
      en: Telework with no safety instructions
      zh: 远程工作没有安全告知
    provision: post-and-place
    protects: employer
    severity: low
    law: Brazil
    about:
      says:
        - (teletrabalho|trabalho remoto|home office|regime híbrido)
    preferred:
      mentions:
        - (ergonom*|termo de responsabilidade|precauções|75-e)
        - (doenças|acidentes) … (instru*|orienta*)
        - (instru*|orienta*) … (doenças|acidentes)
    reason:
      pt: Sem prova das instruções, a empresa fica exposta a responder por doença ocupacional adquirida em casa.
      en: With no proof of instructions, we are exposed to claims for illness contracted at home.
      zh: 没有告知的证据，公司可能须对居家工作导致的职业病负责。
    note:
      pt: Propomos registrar as orientações exigidas por lei.
      en: We propose to record the instructions that the law requires.
      zh: 建议记载法定的安全告知。
    basis: br-clt 75-E
    wording:
      add:
        pt: <them> receberá instruções sobre a prevenção de doenças e acidentes no teletrabalho e assinará termo de responsabilidade, comprometendo-se a segui-las.
    examples:
      fail:
        - O <them> trabalhará em regime de teletrabalho.
      pass:
        - O <them> atuará em teletrabalho e assinará termo de responsabilidade.

  clt-fixed-term-ground:
    title:
      pt: Prazo determinado sem justificativa legal
      en: A fixed term with no lawful ground
      zh: 固定期限没有法定理由
    provision: expiration-date
    protects: [employer, employee]
    severity: high
    law: Brazil
    about:
      says:
        - (por|pelo|de|a) prazo determinado
    preferred:
      mentions:
        - (experiência|transitóri*|transitoriedade|sazona*|safra|obra certa|substituição d*|aprendiz*|acréscimo extraordinário|9.601)
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
    reason:
      pt: O prazo só é válido em serviço ou atividade transitória ou em experiência. Fora disso, o contrato vale por prazo indeterminado, com aviso prévio e multa do FGTS.
      en: A fixed term is valid only for temporary work or probation. Otherwise the contract is indefinite, with notice and the FGTS penalty.
      zh: 只有临时性工作或试用才能约定固定期限，否则视为无固定期限，须支付通知金和工龄保障基金罚金。
    note:
      pt: Pedimos indicar o motivo que justifica o prazo.
      en: Please state the ground for the fixed term.
      zh: 请写明约定固定期限的理由。
    basis: br-clt 443
    examples:
      fail:
        - Este contrato é celebrado por prazo determinado de um ano.
      pass:
        - Este contrato é celebrado por prazo determinado, para serviço de natureza transitória.

  clt-early-exit:
    title:
      pt: Contrato a termo sem cláusula assecuratória
      en: A fixed term with no right to end it early
      zh: 固定期限合同没有提前解除条款
    provision: termination
    protects: employer
    severity: medium
    law: Brazil
    preferred:
      mentions:
        - (assecuratória|481|direito recíproco)
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
    reason:
      pt: 'A dispensa antecipada custará metade da remuneração até o termo. Com a cláusula, pagam-se aviso prévio e as verbas do prazo indeterminado: em contratos curtos, compare os dois custos.'
      en: 'Early dismissal costs half the pay to the end of the term. With the clause, notice and ordinary severance are due instead: on a short term, compare the two.'
      zh: 提前解除须支付剩余期间报酬的一半；有该条款则改按无固定期限合同结算。期限较短时应比较两者的成本。
    note:
      pt: Propomos assegurar a ambas as partes a rescisão antecipada.
      en: We propose that either side may end the contract early.
      zh: 建议约定双方均可提前解除。
    basis:
      - br-clt 479
      - br-clt 481
    wording:
      add:
        pt: Fica assegurado às partes o direito recíproco de rescisão antes do termo ajustado, nos termos do art. 481 da CLT.
        en: Either party may terminate before the agreed term ends, under article 481 of the CLT.
      heading:
        pt: Rescisão antecipada
        en: Early Termination
    examples:
      fail:
        - O contrato do <them> é por prazo determinado.
      pass:
        - O contrato é por prazo determinado, com cláusula assecuratória do direito recíproco de rescisão.
    about:
      says:
        - (por|pelo|de|a) prazo determinado
      unless:
        - experiência

  clt-cost-of-leaving:
    title:
      pt: Indenização por pedido de demissão antes do termo
      en: We pay if we leave before the term ends
      zh: 提前辞职须赔偿
    provision: termination
    protects: employee
    severity: medium
    law: Brazil
    about:
      mentions:
        - (artigo*|art|arts) … 480
    preferred:
      mentions:
        - (assecuratória|481)
        - prejuízo* ~ comprovad*
    reason:
      pt: Quem sai antes do termo pode ter descontada até metade da remuneração do período restante.
      en: Leaving early can cost up to half the pay for the rest of the term.
      zh: 提前离职可能被扣除剩余期间报酬的一半。
    note:
      pt: Propomos limitar a indenização ao prejuízo comprovado.
      en: We propose to confine this to proven loss.
      zh: 建议以实际证明的损失为限。
    basis: br-clt 480
    wording:
      add:
        pt: A indenização do art. 480 da CLT somente será devida na medida do prejuízo comprovado pela empresa.
    examples:
      fail:
        - Na rescisão antecipada, aplicam-se ao <us> os artigos 479 e 480 da CLT.
      pass:
        - Aplica-se ao <us> o artigo 480 da CLT, quanto ao prejuízo comprovado.

  clt-wider-just-cause:
    title:
      pt: Justa causa além das hipóteses legais
      en: Just cause beyond the statutory list
      zh: 过错解除事由超出法定范围
    provision: termination
    protects: [employer, employee]
    severity: medium
    law: Brazil
    about:
      mentions:
        - justa causa … (descumprimento|violação|inobservância|infração) de (qualquer|quaisquer)
        - (descumprimento|violação|inobservância|infração) de (qualquer|quaisquer) ~ (cláusula*|condiç*|disposiç*|norma*|regra*) … justa causa
        - (metas|desempenho insuficiente) … (ensejar*|constitu*|caracteriza*|configura*) ~ justa causa
    preferred: absent
    reason:
      pt: O rol legal é taxativo e exige falta grave. A dispensa fundada só no contrato priva o empregado das verbas e tende a ser revertida em juízo.
      en: The statutory list is closed and needs serious fault. A dismissal resting on the contract alone denies the employee severance, and is likely to be reversed.
      zh: 法定事由为封闭列举且须情节严重；仅凭合同约定解除，会使员工失去补偿，也很可能被法院撤销。
    note:
      pt: Propomos remeter às hipóteses legais.
      en: We propose to refer to the statutory grounds.
      zh: 建议以法定事由为准。
    basis: br-clt 482
    wording:
      add:
        pt: O descumprimento contratual somente configurará justa causa quando se enquadrar nos arts. 482 ou 483 da CLT, observada a proporcionalidade.
    examples:
      fail:
        - O descumprimento de qualquer cláusula deste contrato constitui justa causa.
      pass:
        - Constituem justa causa as hipóteses do art. 482 da CLT.

  clt-staff-penalty:
    title:
      pt: Multa contratual contra o empregado
      en: A contractual penalty on us
      zh: 对员工约定违约金
    provision: liquidated-damages
    protects: employee
    severity: high
    law: Brazil
    about:
      says:
        - (pagar|pagará|pagamento de|sujeit* a|sujeitará ~ a|incorrerá em|arcará com) ~ multa
        - multa (contratual|não compensatória|equivalente)
        - sob pena de multa
      unless:
        - (fgts|477|trânsito|<them> (pagará|deverá pagar))
    preferred: absent
    reason:
      pt: A multa é exigida sem prova de prejuízo e pode superar vários salários, além das perdas e danos.
      en: It is due with no proof of loss, and can exceed months of pay, on top of damages.
      zh: 违约金无须证明损失即可主张，可能超过数月工资，且与损害赔偿并行。
    note:
      pt: Propomos substituir a multa pela reparação do dano comprovado.
      en: We propose compensation for proven loss instead.
      zh: 建议改为赔偿经证明的损失。
    covered by: br-deductions
    wording:
      add:
        pt: A multa fica limitada ao prejuízo direto comprovado e não poderá ser descontada do salário nem das verbas rescisórias.
    examples:
      fail:
        - Em caso de violação, o <us> pagará multa de R$ 50.000,00.
      pass:
        - Na dispensa sem justa causa, haverá pagamento de multa do FGTS.

  clt-training-repayment:
    title:
      pt: Devolução integral de curso ou bônus
      en: Training or a bonus is repayable in full
      zh: 培训费或奖金须全额退还
    provision: liquidated-damages
    protects: employee
    severity: medium
    law: Brazil
    about:
      says:
        - (devolver|restituir|ressarcir|reembolsar) … (curso*|treinamento*|capacitação|bônus de contratação|luvas)
        - (curso*|treinamento*|bônus de contratação|luvas) … (devolver|restituir|ressarcir|devolvid*|restituíd*)
      unless:
        - (proporciona*|pro rata|<them> (deverá |irá |)reembolsar*)
    preferred: absent
    reason:
      pt: A dívida não diminui com o tempo trabalhado e pode ser cobrada mesmo na dispensa sem justa causa.
      en: The debt does not shrink with service, and may be claimed even on dismissal without cause.
      zh: 退款不随服务时间递减，即使被无故解雇也可能被追索。
    note:
      pt: Propomos devolução proporcional ao período restante.
      en: We propose repayment in proportion to the time unserved.
      zh: 建议按未服务的期间折算。
    wording:
      add:
        pt: A devolução será proporcional ao período de permanência não cumprido e não será devida na dispensa sem justa causa nem na rescisão indireta.
    examples:
      fail:
        - Se sair em dois anos, o <us> deverá ressarcir o valor do curso.
      pass:
        - O <us> deverá ressarcir o curso de forma proporcional.

  clt-exclusivity:
    title:
      pt: Exclusividade irrestrita
      en: All other work is barred
      zh: 禁止一切兼职
    provision: exclusivity
    protects: employee
    severity: medium
    law: Brazil
    about:
      mentions:
        - (exclusividade|dedicação exclusiva|de forma exclusiva|caráter exclusivo) … (vedad*|proibid*|não pod*|qualquer outr*|quaisquer outr*)
        - (vedad*|proibid*|não poderá) … (qualquer|quaisquer) outr* (atividade*|emprego*|trabalho*)
        - regime de (exclusividade|dedicação exclusiva)
        - any other (remunerated|paid) ~ activit*
      unless:
        - (concorrente*|conflito de interesse*|conflitante*)
    preferred: absent
    reason:
      pt: A lei só reprime a atividade concorrente ou prejudicial ao serviço. A cláusula proíbe até aulas ou trabalhos eventuais, sem contrapartida.
      en: The law bars only competing or harmful work. This bars even teaching or odd jobs, for no extra pay.
      zh: 法律只禁止竞争性或妨碍工作的活动；该条款连授课和零星兼职也予禁止，且没有对价。
    note:
      pt: Propomos ressalvar as atividades que não afetem o trabalho.
      en: We ask for room for activities that do not affect the job.
      zh: 建议允许不影响本职工作的活动。
    basis: br-clt 482
    wording:
      add:
        pt: Ficam ressalvadas as atividades exercidas fora da jornada que não concorram com a empresa nem prejudiquem o serviço.
        en: Activities outside working hours that neither compete with the employer nor harm the work are excepted.
    examples:
      fail:
        - O <us> trabalhará em regime de dedicação exclusiva.
      pass:
        - O <us> não poderá exercer qualquer outra atividade concorrente.

  clt-secrecy:
    title:
      pt: Falta sigilo que subsista ao contrato
      en: No duty of secrecy that outlasts the job
      zh: 没有离职后继续有效的保密义务
    provision: confidentiality
    protects: employer
    severity: medium
    law: Brazil
    required: true
    about:
      mentions:
        - (sigilo|confidencia*|segredo*)
    preferred:
      mentions:
        - (sigilo|confidencia*|segredo*|divulga*) … (após|depois d*|subsist*|perdur*|prazo indeterminado)
        - (após|depois d*) … (sigilo|segredo*|divulgar)
        - (secrecy|confidential*) … (after|survive*|regardless)
    reason:
      pt: A justa causa só protege durante o vínculo. Depois dele, sem cláusula, é difícil impedir o uso de listas de clientes e de informações técnicas.
      en: Dismissal for cause protects us only during the job. Afterwards, with no clause, it is hard to stop the use of customer lists and know-how.
      zh: 过错解除只能约束在职期间；没有约定，离职后难以阻止其使用客户名单和技术信息。
    note:
      pt: Propomos que o sigilo continue após o desligamento.
      en: We propose that secrecy continue after the job.
      zh: 建议约定离职后继续保密。
    basis: br-clt 482
    wording:
      heading:
        pt: Sigilo
        en: Confidentiality
      add:
        pt: As informações confidenciais a que <them> tiver acesso permanecerão sob sigilo mesmo após o término do contrato, enquanto não se tornarem públicas, ressalvadas as revelações exigidas ou protegidas por lei.
        en: <them> shall keep confidential information secret, even after the employment ends, until it becomes public, save for disclosures required or protected by law.
    examples:
      fail:
        - O <them> guardará sigilo sobre os negócios da empresa.
        - O salário será pago mensalmente ao <them>.
      pass:
        - O <them> guardará sigilo mesmo após a rescisão.

  clt-secrecy-limits:
    title:
      pt: Sigilo sem exceções
      en: Secrecy with no exceptions
      zh: 保密义务没有例外
    provision: confidentiality
    protects: employee
    severity: low
    law: Brazil
    about:
      mentions:
        - (toda e qualquer|todas as|quaisquer) informaç* … (confidencia*|sigilo*)
        - (sigilo|confidencia*) … (toda e qualquer|todas as|quaisquer) informaç*
    preferred:
      mentions:
        - (domínio público|conhecimento público|públicas|exigid* por lei|ordem judicial|determinação (legal|judicial))
    reason:
      pt: Até informação pública, ou a prova necessária a uma reclamação trabalhista, poderia ser tratada como violação.
      en: Even public information, or evidence for a labour claim, could count as a breach.
      zh: 连公开信息或劳动诉讼所需的证据都可能被视为泄密。
    note:
      pt: Propomos as exceções usuais.
      en: We propose the usual exceptions.
      zh: 建议补充惯常的例外。
    wording:
      add:
        pt: O sigilo não abrange informações de domínio público, nem impede denúncias às autoridades, o cumprimento de ordem judicial ou a defesa de direitos em juízo.
    examples:
      fail:
        - O <us> manterá sigilo sobre toda e qualquer informação da empresa.
      pass:
        - O <us> manterá sigilo sobre todas as informações que não sejam de domínio público.

  clt-work-product:
    title:
      pt: Falta cessão da propriedade intelectual
      en: Work product is not assigned to us
      zh: 没有约定知识产权归属
    provision: ip-ownership-assignment
    protects: employer
    severity: medium
    law: Brazil
    preferred:
      mentions:
        - (propriedade intelectual|direitos autorais|direitos patrimoniais|invenç*|criaç*|software*|obras) … (pertenc*|cede*|cessão|titularidade|propriedade (exclusiva|d*))
        - (cede*|cessão|pertenc*|titularidade) … (propriedade intelectual|direitos autorais|direitos patrimoniais|invenç*|criaç*)
        - intellectual property … (belong*|vest*|assign*)
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
    reason:
      pt: Os direitos autorais só se transferem por escrito, e a invenção alheia ao objeto do contrato pode ser comum ou apenas do empregado.
      en: Copyright passes only in writing, and an invention outside the job's purpose may be shared or the employee's alone.
      zh: 著作权须书面转让，合同目的之外的发明可能归双方共有或归员工所有。
    note:
      pt: Propomos definir a titularidade das criações feitas no trabalho.
      en: We propose to settle who owns work made in the job.
      zh: 建议明确职务成果的归属。
    wording:
      heading:
        pt: Propriedade intelectual
        en: Intellectual Property
      add:
        pt: <them> cede à empresa, em caráter total e definitivo, os direitos patrimoniais sobre as invenções, os programas de computador e as obras que criar no exercício de suas funções, considerando-se a cessão remunerada pelo salário.
        en: <them> assigns to the employer all economic rights in inventions, software and works created in the job, for which the salary is the consideration.
    examples:
      fail:
        - O salário será pago mensalmente ao <them>.
      pass:
        - As invenções feitas no trabalho pertencem à <us>.

  clt-private-creations:
    title:
      pt: Cessão alcança criações alheias ao trabalho
      en: They take what we create outside the job
      zh: 工作之外的成果也归公司
    provision: ip-ownership-assignment
    protects: employee
    severity: medium
    law: Brazil
    about:
      mentions:
        - (invenç*|criaç*|obras|propriedade intelectual) … (fora do (horário|expediente|ambiente)|relacionad* ou não|ainda que não|independentemente de|a qualquer tempo)
        - (todas as|toda e qualquer|toda a|quaisquer) (invenç*|criaç*|propriedade intelectual) … (pertenc*|cedid*|propriedade d*)
      unless:
        - (no exercício d*|em razão d* (contrato|trabalho|funç*)|no âmbito da relação|decorr* d* (contrato|trabalho)|nada neste)
    preferred: absent
    reason:
      pt: Projetos pessoais, feitos com recursos próprios, passariam à empresa sem pagamento.
      en: Personal projects made with our own means would pass to them unpaid.
      zh: 以自有条件完成的个人项目也将无偿归公司。
    note:
      pt: Propomos ressalvar as criações sem relação com o contrato.
      en: We propose to except work unrelated to the job.
      zh: 建议排除与工作无关的成果。
    wording:
      add:
        pt: Excluem-se as criações anteriores à admissão e as desvinculadas do contrato de trabalho, desenvolvidas sem recursos, dados ou equipamentos da empresa.
    examples:
      fail:
        - Todas as criações do <us> pertencerão à <them>.
      pass:
        - Todas as criações feitas no exercício da função pertencerão à <them>.

  clt-data-notice:
    title:
      pt: Falta cláusula de proteção de dados
      en: Nothing on personal data
      zh: 没有个人数据条款
    provision: data-protection
    protects: employer
    severity: medium
    law: Brazil
    preferred:
      mentions:
        - (dados pessoais|lgpd|proteção de dados|13.709|personal data)
    reason:
      pt: A LGPD exige informar o empregado sobre o tratamento de seus dados, e nada o obriga a proteger os dados a que terá acesso.
      en: The LGPD requires us to tell the employee how their data is used, and nothing binds them to protect the data that they will handle.
      zh: 巴西《通用数据保护法》要求告知员工其数据的处理情况，合同也未要求员工保护所接触的数据。
    note:
      pt: Propomos incluir cláusula de proteção de dados.
      en: We propose a data protection clause.
      zh: 建议补充数据保护条款。
    wording:
      heading:
        pt: Proteção de dados
        en: Data Protection
      add:
        pt: <us> tratará os dados pessoais necessários à execução deste contrato e ao cumprimento de obrigações legais, nos termos da Lei nº 13.709/2018 (LGPD), e <them> protegerá os dados pessoais a que tiver acesso, usando-os apenas no exercício de suas funções.
        en: <us> shall process the personal data needed to perform this contract and to meet legal duties, under Law 13,709/2018 (LGPD), and <them> shall protect any personal data handled in the job.
    examples:
      fail:
        - O salário será pago mensalmente ao <them>.
      pass:
        - Os dados pessoais do <them> serão tratados conforme a LGPD.

  clt-blanket-consent:
    title:
      pt: Consentimento genérico para uso de dados
      en: Blanket consent to the use of data
      zh: 对数据使用的概括同意
    provision: data-protection
    protects: [employer, employee]
    severity: medium
    law: Brazil
    about:
      mentions:
        - (autoriza|consente|concorda) … dados … (qualquer finalidade|quaisquer (fins|finalidades|terceiros)|irrestrit*|irrevogáve*|fins comerciais)
        - (irrestrit*|irrevogáve*) … (tratamento|compartilhamento) ~ dados
    preferred: absent
    reason:
      pt: 'A LGPD considera nula a autorização genérica: os dados ficam expostos, e a empresa, sem base legal para usá-los.'
      en: 'The LGPD voids a blanket consent: the data is exposed, and the employer has no lawful basis for using it.'
      zh: 概括同意依法无效：员工数据缺乏保护，公司也没有合法的处理依据。
    note:
      pt: Propomos limitar o tratamento a finalidades determinadas.
      en: We propose to confine processing to stated purposes.
      zh: 建议将处理限于特定目的。
    wording:
      replace:
        pt: Os dados pessoais do empregado serão tratados e compartilhados apenas na medida necessária à execução deste contrato, à concessão de benefícios e ao cumprimento de obrigações legais, nos termos da Lei nº 13.709/2018 (LGPD).
    examples:
      fail:
        - O empregado autoriza o uso de seus dados para qualquer finalidade.
      pass:
        - Os dados do empregado serão usados para a folha de pagamento.

  clt-image-rights:
    title:
      pt: Uso de imagem sem limite de tempo
      en: Our image may be used for ever
      zh: 肖像可被无限期使用
    provision: publicity
    protects: employee
    severity: low
    law: Brazil
    about:
      mentions:
        - (imagem|voz) … (prazo indeterminado|definitiv*|perpétu*|irrevogáve*|mesmo após|sem limit*)
      with:
        - (autoriza*|cede|cessão)
    preferred: absent
    reason:
      pt: A imagem poderá ser explorada em publicidade, sem pagamento, mesmo depois do desligamento.
      en: It could be used in advertising, unpaid, even after we leave.
      zh: 离职后肖像仍可能被无偿用于广告。
    note:
      pt: Propomos limitar a autorização à vigência do contrato.
      en: We propose to limit this to the time of the job.
      zh: 建议将授权限于在职期间。
    wording:
      replace:
        pt: <us> autoriza o uso de sua imagem e voz em materiais institucionais durante a vigência do contrato, dependendo o uso publicitário de autorização específica.
    examples:
      fail:
        - O <us> autoriza o uso de sua imagem por prazo indeterminado.
      pass:
        - O <us> autoriza o uso de sua imagem no crachá.

  clt-benefits-as-salary:
    title:
      pt: Benefícios sem ressalva quanto à natureza salarial
      en: Benefits may count as salary
      zh: 福利可能被认定为工资
    provision: [social-insurance, wages]
    protects: employer
    severity: medium
    law: Brazil
    about:
      says:
        - (vale-alimentação|vale-refeição|auxílio-alimentação|ajuda de custo mensal|prêmio*)
    preferred:
      mentions:
        - (natureza|caráter) (salarial|indenizatóri*)
        - não (integra*|se incorpora*)
        - '457'
    reason:
      pt: Pagos em dinheiro ou sem critério, podem integrar o salário e refletir em férias, 13º, FGTS e INSS.
      en: Paid in cash or with no criteria, they can count as salary for holidays, the 13th salary, FGTS and social security.
      zh: 以现金或无标准发放的福利可能计入工资，进而增加假期工资、第十三薪及各项缴费。
    note:
      pt: Propomos registrar a natureza dos benefícios.
      en: We propose to record the nature of the benefits.
      zh: 建议写明福利的性质。
    basis: br-clt 457
    wording:
      add:
        pt: As parcelas concedidas na forma do art. 457, § 2º, da CLT não têm natureza salarial nem se incorporam ao contrato, vedado o pagamento do auxílio-alimentação em dinheiro.
    examples:
      fail:
        - O <them> receberá vale-refeição mensal.
      pass:
        - O <them> receberá vale-refeição, sem natureza salarial.

  clt-variable-pay:
    title:
      pt: Remuneração variável a critério da empresa
      en: Variable pay is at their discretion
      zh: 浮动报酬由公司任意决定
    provision: wages
    protects: employee
    severity: medium
    law: Brazil
    about:
      mentions:
        - (bônus|comiss*|remuneração variável|metas|benefícios) … (exclusivo critério|livre critério|(alterad*|suprimid*|cancelad*|revist*) ~ qualquer (tempo|momento))
        - (alterar|suprimir|cancelar|rever) … (comiss*|bônus|benefícios) … (qualquer (tempo|momento)|critério)
        - (estorn*) ~ comiss*
        - comiss* … estorn*
    preferred: absent
    reason:
      pt: Parte relevante dos ganhos pode ser reduzida ou retirada depois de o trabalho ter sido feito.
      en: A real part of our earnings can be cut or withdrawn after the work is done.
      zh: 收入的重要部分可能在工作完成后被削减或取消。
    note:
      pt: Propomos critérios prévios e respeito aos valores já adquiridos.
      en: We ask for criteria in advance, and for earned sums to stand.
      zh: 建议事先确定标准，已挣得的部分不受影响。
    basis: br-clt 468
    covered by: br-unilateral-change
    wording:
      add:
        pt: Os critérios serão informados previamente e por escrito, e nenhuma alteração ou estorno atingirá valores já adquiridos nem causará prejuízo ao empregado, nos termos do art. 468 da CLT.
    examples:
      fail:
        - As comissões poderão ser alteradas a qualquer tempo pela <them>.
      pass:
        - As comissões do <us> serão de 3% das vendas.

  clt-rules-received:
    title:
      pt: Falta ciência do regulamento interno
      en: The employee does not acknowledge our rules
      zh: 没有员工确认收到内部规章
    provision: entire-agreement
    protects: employer
    severity: low
    law: Brazil
    preferred:
      mentions:
        - (receb*|ciência|ciente|cientificar|conhecer|entreg*|leu|lido) … (regulamento|código de (conduta|ética)|políticas|normas internas)
        - (regulamento|código de (conduta|ética)|políticas) … (receb*|ciência|ciente|entreg*)
        - (received|read) … (policies|code of conduct)
    reason:
      pt: Sem prova de que as normas eram conhecidas, advertências e justa causa dificilmente se sustentam.
      en: With no proof that the rules were known, warnings and dismissal for cause seldom stand.
      zh: 无法证明员工知悉规章，警告和过错解除都难以成立。
    note:
      pt: Propomos registrar a ciência das normas internas.
      en: We propose to record that the rules are known.
      zh: 建议记载员工已知悉内部规章。
    wording:
      heading:
        pt: Normas internas
        en: Internal Rules
      add:
        pt: <them> declara ter ciência das normas internas da empresa, inclusive as de saúde e segurança, e compromete-se a cumpri-las.
        en: <them> has received the employer's policies, including those on health and safety, and shall follow them.
    examples:
      fail:
        - O salário será pago mensalmente ao <them>.
      pass:
        - O <them> declara ter recebido o regulamento interno.

  clt-return-of-property:
    title:
      pt: Falta dever de devolver bens e documentos
      en: No duty to return our property
      zh: 没有返还财物的约定
    provision: post-termination-services
    protects: employer
    severity: low
    law: Brazil
    preferred:
      mentions:
        - (devolv*|devolução|restitu*) … (bens|equipamento*|documento*|materia*)
        - (bens|equipamento*|materia*) … (devolv*|devolução|restitu*)
        - return … (equipment|materials|property)
    reason:
      pt: Equipamentos, arquivos e senhas podem sair com o empregado, e as verbas rescisórias não podem ser retidas para forçar a entrega.
      en: Equipment, files and passwords may leave with the employee, and final pay cannot be held back to get them.
      zh: 设备、文件和密码可能被带走，公司又不能扣留离职结算款迫使返还。
    note:
      pt: Propomos prever a devolução no desligamento.
      en: We propose to provide for their return.
      zh: 建议约定离职时返还。
    wording:
      heading:
        pt: Devolução de bens
        en: Return of Property
      add:
        pt: No desligamento, ou quando solicitado, <them> devolverá os equipamentos, documentos e credenciais da empresa, sem reter cópias.
        en: On leaving, or on request, <them> shall return the employer's equipment, documents and credentials, and keep no copies.
    examples:
      fail:
        - O salário será pago mensalmente ao <them>.
      pass:
        - Na rescisão, o <them> devolverá os equipamentos.

  clt-pay-day:
    title:
      pt: Falta a data de pagamento do salário
      en: No pay day
      zh: 没有约定发薪日
    provision: wages
    protects: employee
    severity: low
    law: Brazil
    about:
      mentions:
        - (salário|remuneração) (mensal|base|bruto|de)
    preferred:
      mentions:
        - (dia útil|dia de cada mês|até o dia|todo dia|no dia|business day|working day)
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
    reason:
      pt: Sem data definida, é mais difícil demonstrar e cobrar o atraso.
      en: With no date, lateness is harder to show.
      zh: 没有确定日期，迟发工资更难认定。
    note:
      pt: Pedimos indicar a data de pagamento.
      en: Please state the pay day.
      zh: 请写明发薪日。
    wording:
      add:
        pt: O salário será pago até o quinto dia útil do mês subsequente ao vencido.
    examples:
      fail:
        - O <us> receberá salário mensal de R$ 4.000,00.
      pass:
        - O <us> receberá salário mensal até o quinto dia útil.

  clt-collective-terms:
    title:
      pt: Nada se diz sobre a norma coletiva
      en: Nothing on the collective agreement
      zh: 没有提及集体协议
    provision: [wages, social-insurance]
    protects: employee
    severity: low
    law: Brazil
    preferred:
      mentions:
        - (convenç*|acordo*|norma*|instrumento*|contrato) coletiv*
        - (cct|dissídio|collective (bargaining|agreement))
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
    reason:
      pt: Piso, reajuste e benefícios da categoria vêm da norma coletiva; convém saber qual se aplica antes de aceitar o salário.
      en: The trade's minimum pay, rises and benefits come from it, so find out which applies before accepting the salary.
      zh: 行业最低工资、调薪和福利取决于集体协议，接受薪酬前应了解适用哪一份。
    note:
      pt: Pedimos indicar a norma coletiva aplicável.
      en: Please name the collective agreement that applies.
      zh: 请说明适用的集体协议。
    basis: br-clt 444
    wording:
      heading:
        pt: Norma coletiva
        en: Collective Agreement
      add:
        pt: Ficam assegurados o piso salarial, os reajustes e os benefícios previstos na convenção ou no acordo coletivo da categoria.
        en: The minimum pay, rises and benefits of the applicable collective agreement are assured.
    examples:
      fail:
        - O salário será pago mensalmente ao <us>.
      pass:
        - O salário do <us> será reajustado conforme a convenção coletiva.

  clt-chosen-court:
    title:
      pt: Eleição de foro sem efeito na Justiça do Trabalho
      en: A chosen court that will not bind
      zh: 约定管辖对劳动争议无效
    provision: dispute-resolution
    protects: [employer, employee]
    severity: low
    law: Brazil
    about:
      mentions:
        - (elege*|eleito) ~ foro
      unless:
        - (651|local da prestação|prestação d* serviços)
    reason:
      pt: A competência é, em regra, da Vara do Trabalho do local da prestação dos serviços; outro foro só gera incidente e atraso.
      en: The labour court of the place of work generally has jurisdiction, and naming another only causes delay.
      zh: 劳动争议原则上由工作地的劳动法院管辖，另选法院只会造成拖延。
    note:
      pt: Propomos adotar a regra legal de competência.
      en: We propose to follow the statutory rule.
      zh: 建议按法定管辖处理。
    basis: br-clt 651
    wording:
      replace:
        pt: As controvérsias decorrentes deste contrato serão dirimidas pela Justiça do Trabalho, observada a competência prevista no art. 651 da CLT.
    examples:
      fail:
        - As partes elegem o foro da Comarca de Recife.
      pass:
        - Fica eleito o foro do local da prestação dos serviços.
    preferred:
      mentions:
        - (11.788|bolsa-auxílio|bolsa de estágio|compromisso de estágio)
