ischaemic_stroke_1: {expect: ischaemic_stroke, text: "A 71-year-old man with diabetes dropped his cup at breakfast. His wife says one side of his mouth has sagged and his words come out jumbled, and he drags the right leg. No headache, vomiting or fall."}
ischaemic_stroke_2: {expect: ischaemic_stroke, text: "患者男，66岁。主诉：左侧肢体活动不灵1天。现病史：1天前晨起发现左手持物不稳，行走拖曳，伴言语欠清、头晕，无头痛呕吐。既往高血压10年，冠心病。查体：神清，左侧鼻唇沟浅，伸舌左偏，左侧肢体肌力4级，左侧巴氏征阳性。头颅CT未见出血。"}
posterior_circulation_stroke_1: {expect: posterior_circulation_stroke, text: "A 68-year-old hypertensive smoker suddenly felt the room spin two hours ago and vomited. He veers to the left when he tries to walk, sees two of everything and chokes on water. Hearing is unchanged."}
cardioembolic_stroke_1: {expect: cardioembolic_stroke, text: "女，45岁，风湿性心脏病二尖瓣狭窄、房颤病史。洗衣时突然右侧肢体不能活动，不能言语1小时。查体：心律绝对不齐，右侧偏瘫，运动性失语。"}
transient_ischaemic_attack_1: {expect: transient_ischaemic_attack, text: "男，63岁。3天来发作性右侧肢体麻木无力3次，每次约10分钟，之后完全恢复正常。高血压病史。神经系统查体无阳性体征，头颅CT正常。"}
intracerebral_haemorrhage_1: {expect: intracerebral_haemorrhage, text: "患者男，58岁。主诉：突发意识不清3小时。与人争吵后诉头痛，随即呕吐、倒地，呼之不应，小便失禁。高血压未规律服药。查体：BP 210/118mmHg，浅昏迷，双眼向左凝视，右侧肢体无自主活动。CT示左侧基底节区团块状高密度影。"}
subarachnoid_haemorrhage_1: {expect: subarachnoid_haemorrhage, text: "A 49-year-old woman felt as if she had been hit on the back of the head with a bat while lifting a box. The headache peaked within a minute, she has thrown up twice and light hurts her eyes. No fever or weakness."}
cerebral_venous_thrombosis_1: {expect: cerebral_venous_thrombosis, text: "女，27岁，产后12天，头痛5天逐渐加重，伴呕吐，今晨四肢抽搐1次。查体：双侧视盘水肿，左侧肢体肌力4级。"}
cervical_artery_dissection_1: {expect: cervical_artery_dissection, text: "A 38-year-old man has left-sided neck pain and headache since a chiropractor adjusted his neck three days ago. Today his left eyelid droops with a small pupil, and he hears a whooshing in that ear."}
hypertensive_encephalopathy_1: {expect: hypertensive_encephalopathy, text: "男，52岁，停用降压药一周，剧烈头痛、呕吐、视物模糊、烦躁6小时，抽搐一次。血压240/140mmHg，眼底视乳头水肿，无偏瘫。"}
migraine_1: {expect: migraine, text: "A 26-year-old woman gets a pounding pain behind one temple about twice a month, often around her period. She feels sick and has to lie in a dark quiet room. Sometimes she sees shimmering zigzags beforehand. No fever or weakness."}
tension_headache_1: {expect: tension_headache, text: "我30岁，最近几个月一加班头就像戴了个紧箍咒，两边都闷闷地疼，脖子也发紧，不恶心，还能上班，睡一觉好点。"}
cluster_headache_1: {expect: cluster_headache, text: "A 35-year-old man is woken at 2 am every night for two weeks by a boring pain behind the right eye lasting 45 minutes. The eye waters and the nostril is blocked, and he paces the floor."}
trigeminal_neuralgia_1: {expect: trigeminal_neuralgia, text: "患者女，67岁。主诉：右侧面部阵发性疼痛2年，加重1月。刷牙、进食、洗脸可诱发，呈刀割样，每次十余秒，口服卡马西平起初有效。既往糖尿病。查体：面部感觉正常，右侧鼻翼旁可及扳机点。"}
epilepsy_1: {expect: epilepsy, text: "A 19-year-old student was seen to cry out, go stiff and fall, then jerk all four limbs for two minutes. He bit the side of his tongue, wet himself and was muddled for half an hour afterwards. A similar event happened last year."}
status_epilepticus_1: {expect: status_epilepticus, text: "男，24岁，有癫痫史，自行停药3天。2小时来反复四肢抽搐、双眼上翻，发作间期意识不恢复。"}
bacterial_meningitis_1: {expect: bacterial_meningitis, text: "A 58-year-old woman with a recent ear infection has had a day of high fever, bad headache and vomiting. She is hard to wake and cries out when her neck is bent forward. No rash."}
meningococcal_meningitis_1: {expect: meningococcal_meningitis, text: "男孩6岁，2月份发病，高热头痛呕吐1天，精神萎靡，全身皮肤散在瘀点瘀斑，颈抵抗，克氏征阳性。白细胞20×10^9/L。"}
tuberculous_meningitis_1: {expect: tuberculous_meningitis, text: "患者女，25岁。主诉：低热、头痛3周，加重伴呕吐3天。伴盗汗、纳差、消瘦。查体：嗜睡，颈抵抗，左眼外展受限。腰穿压力280mmH2O，脑脊液毛玻璃样，淋巴细胞为主，糖和氯化物降低。"}
viral_encephalitis_1: {expect: viral_encephalitis, text: "A 44-year-old man has had fever and headache for three days. His family say he is not himself, talks nonsense and complains of a smell of burning rubber. This morning he had a fit."}
brain_abscess_1: {expect: brain_abscess, text: "男，30岁，慢性中耳炎多年，发热头痛2周，呕吐，走路不稳。增强CT示小脑环形强化病灶，周围水肿。"}
multiple_sclerosis_1: {expect: multiple_sclerosis, text: "A 29-year-old woman has had ten days of pins and needles in both legs and a clumsy hand, worse after a hot bath. Bending her neck sends a shock down her back. Last year her left eye was blurred and painful for a few weeks."}
transverse_myelitis_1: {expect: transverse_myelitis, text: "男，28岁，感冒后1周出现双下肢麻木无力2天，不能行走，排尿困难。查体：双下肢肌力1级，腱反射消失，脐以下痛觉消失。"}
spinal_cord_compression_1: {expect: spinal_cord_compression, text: "A 73-year-old man with prostate cancer has had mid-back pain at night for a month, like a belt around his chest. For two days his legs have been giving way and he struggles to pass urine."}
cauda_equina_syndrome_1: {expect: cauda_equina_syndrome, text: "A 42-year-old with low back pain now has pain down both legs, cannot feel the toilet paper when wiping and has not been able to pass urine since last night."}
motor_neurone_disease_1: {expect: motor_neurone_disease, text: "患者男，57岁。主诉：双上肢无力、肌肉萎缩1年余。伴肉跳，近3月言语含糊、饮水呛咳，无麻木。查体：舌肌萎缩伴纤颤，双手骨间肌萎缩，四肢腱反射亢进，感觉正常。"}
parkinson_disease_1: {expect: parkinson_disease, text: "A 69-year-old man's right hand shakes while he watches television. He takes much longer to dress, his writing has become tiny and his voice soft, and his wife says he shuffles. This has crept on over a year."}
alzheimer_disease_1: {expect: alzheimer_disease, text: "我妈76岁，这两年刚说过的事转头就忘，同一句话问好几遍，烧水忘了关火，上个月出门找不到家，还总说保姆偷她东西。"}
wernicke_encephalopathy_1: {expect: wernicke_encephalopathy, text: "A 54-year-old man who drinks a bottle of vodka daily and barely eats is muddled, staggers with his feet wide apart and has double vision with jerky eye movements."}
bell_palsy_1: {expect: bell_palsy, text: "患者男，41岁。主诉：口角歪斜2天。吹风后出现右耳后疼痛，次日刷牙漏水，右眼闭不严。查体：右侧额纹消失，鼓腮漏气，四肢肌力5级。"}
guillain_barre_syndrome_1: {expect: guillain_barre_syndrome, text: "A 34-year-old man had diarrhoea two weeks ago. Over four days tingling in his toes has been followed by weakness that has crept up from his feet, and now he cannot climb stairs or grip a cup. His back aches."}
myasthenia_gravis_1: {expect: myasthenia_gravis, text: "A 31-year-old woman's eyelids sag by the evening and she sees double when reading. Her jaw tires halfway through a meal and her voice fades as she talks. She is fine after a night's sleep."}
hypokalaemic_periodic_paralysis_1: {expect: hypokalaemic_periodic_paralysis, text: "男，23岁，昨晚饱餐饮酒，晨起四肢不能动，无麻木，大小便正常。以前有类似发作。腱反射减弱，血钾2.3mmol/L。"}
glioma_1: {expect: glioma, text: "患者男，48岁。主诉：头痛2月，加重伴右侧肢体无力1周。家属诉反应迟钝。既往胆囊结石。头颅MRI示左侧额颞叶占位，不规则花环样强化，周围水肿明显，中线移位。"}
meningioma_1: {expect: meningioma, text: "患者女，56岁。主诉：间断头晕头痛1年，发现颅内占位3天。既往高血压。查体无异常。MRI：右额部镰旁类圆形肿物，宽基底与硬膜相连，明显均匀强化。"}
pituitary_apoplexy_1: {expect: pituitary_apoplexy, text: "男，46岁，垂体瘤病史，突发剧烈头痛、呕吐伴视力急剧下降、复视5小时，血压85/50mmHg。"}
spinal_cord_injury_1: {expect: spinal_cord_injury, text: "患者男，44岁。主诉：高处坠落致颈部疼痛、四肢活动障碍4小时。查体：颈后压痛，乳头平面以下感觉消失，双下肢肌力0级，尿潴留。"}
concussion_1: {expect: concussion, text: "A 17-year-old clashed heads at rugby and was out cold for a few seconds. He cannot remember the tackle, feels foggy and sick and has a headache. No weakness or fits."}
extradural_haematoma_1: {expect: extradural_haematoma, text: "男，25岁，骑车摔倒右颞部着地，当时昏迷10分钟，醒后头痛呕吐，2小时后再次昏迷，右侧瞳孔散大，左侧肢体瘫痪。"}
acute_subdural_haematoma_1: {expect: acute_subdural_haematoma, text: "患者男，62岁。主诉：车祸伤后意识不清2小时。呕吐3次。查体：中昏迷，左枕部头皮血肿。CT：右额颞顶颅板下新月形高密度影，中线左移。"}
chronic_subdural_haematoma_1: {expect: chronic_subdural_haematoma, text: "An 82-year-old on warfarin has become sleepy, forgetful and unsteady over three weeks, with a dull headache. He bumped his head on a cupboard six weeks ago."}
depression_1: {expect: depression, text: "A 38-year-old teacher has stopped going to choir and seeing friends for two months. Nothing gives her pleasure, she cries most days, wakes at 4 am and feels she has let everyone down. She has to force herself to eat."}
depression_2: {expect: depression, text: "患者女，33岁。主诉：心情差、眠差3月。整日卧床不愿出门，不想见人，觉得自己拖累家人，脑子像生了锈，以前喜欢跳舞现在也不去了。既往甲状腺结节。精神检查：语量少，语速慢，愁眉苦脸，自知力存在。"}
suicidal_crisis_1: {expect: suicidal_crisis, text: "A 52-year-old man who lost his job has given away his dog, written letters to his children and bought a rope. He says everyone would be better off without him."}
mania_1: {expect: mania, text: "A 24-year-old has slept two hours a night for ten days yet is bursting with energy. He has maxed out three credit cards, says he will soon run the country, and is impossible to interrupt, jumping from one topic to another."}
mania_2: {expect: mania, text: "女，22岁，近2周整天喜气洋洋，说个不停，自称能力超群，买很多东西送给陌生人，每晚只睡3小时也不觉得累，爱管闲事。"}
bipolar_disorder_1: {expect: bipolar_disorder, text: "患者男，28岁。主诉：情绪低落与兴奋话多交替发作5年，再发话少、懒动1月。曾有数周自觉聪明过人、乱花钱。"}
schizophrenia_1: {expect: schizophrenia, text: "A 21-year-old has dropped out of college over eight months and stays in his room, unwashed. He has taped over his webcam because the government is watching him, says the newsreader sends him messages and is heard arguing with people who are not there."}
schizophrenia_2: {expect: schizophrenia, text: "男，26岁，1年来觉得同事在背后议论自己，饭里被人下了毒，独处时听到有人骂他，常对空说话，无故发笑，认为自己想什么别人都知道，不承认有病。"}
delusional_disorder_1: {expect: delusional_disorder, text: "女，50岁，3年来坚信丈夫有外遇，经常检查其手机和衣物，跟踪丈夫，多方解释无效。无幻觉，工作能力如常。"}
generalised_anxiety_disorder_1: {expect: generalised_anxiety_disorder, text: "A 41-year-old woman says that for a year she has been unable to switch off, fretting about money, the children and work. She is wound up and snappy, her shoulders are tense and she lies awake. No low mood."}
panic_disorder_1: {expect: panic_disorder, text: "女，29岁，2个月来多次突然心慌、透不过气、手脚发麻，觉得自己马上要死了，十几分钟自己好了，多次打120，心电图都正常，总怕再犯。"}
social_anxiety_disorder_1: {expect: social_anxiety_disorder, text: "A 20-year-old student skips seminars because she dreads being called on and thinks everyone will laugh at her. She goes red and shakes when meeting new people and will not eat in the canteen."}
obsessive_compulsive_disorder_1: {expect: obsessive_compulsive_disorder, text: "A 27-year-old man is late for work because he goes back to make sure the stove is off a dozen times, and scrubs his hands until they are raw for fear of germs. He knows it is silly but cannot stop."}
post_traumatic_stress_disorder_1: {expect: post_traumatic_stress_disorder, text: "A 32-year-old veteran back from deployment six months ago keeps seeing the explosion, has bad dreams, jumps at loud noises and will not drive or talk about what happened. He sits facing the door."}
somatic_symptom_disorder_1: {expect: somatic_symptom_disorder, text: "女，44岁，3年来一会儿胃胀，一会儿头疼背疼，浑身不舒服，跑了很多家医院，各种检查都查不出毛病，仍要求继续检查。"}
conversion_disorder_1: {expect: conversion_disorder, text: "女，35岁，与丈夫吵架后突然倒地，四肢乱动，双眼紧闭，呼之不应但眼角流泪，持续1小时，无舌咬伤及尿失禁，围观者多时加重，经暗示后好转。"}
anorexia_nervosa_1: {expect: anorexia_nervosa, text: "A 16-year-old girl has lost 12 kg, counts every calorie and runs for two hours a day. She insists that her thighs are huge. Her periods have stopped and she is always cold."}
bulimia_nervosa_1: {expect: bulimia_nervosa, text: "我21岁女生，半年来每周好几次控制不住一下子吃掉一大堆东西，吃完特别后悔就去厕所抠喉咙，很怕长胖。"}
delirium_1: {expect: delirium, text: "An 84-year-old woman two days after hip surgery was lucid this morning but tonight is pulling out her drip, thinks she is at a railway station and sees cats on the bed. She cannot keep track of a conversation."}
delirium_tremens_1: {expect: delirium_tremens, text: "患者男，53岁。主诉：胡言乱语、手抖1天。饮白酒30年，每日1斤，因骨折住院3天未饮酒。称墙上有虫子爬，不认识家人，大汗。查体：T 38℃，心率124次/分，双手粗大震颤。"}
adhd_1: {expect: adhd, text: "An 8-year-old boy is always out of his seat, blurts out answers, loses his homework and does not seem to listen, at school and at home, since kindergarten."}
autism_spectrum_disorder_1: {expect: autism_spectrum_disorder, text: "男孩3岁，至今不会说句子，叫名字没反应，不看人，不和小朋友玩，喜欢把玩具排成一排、转车轮，听力正常。"}
neuroleptic_malignant_syndrome_1: {expect: neuroleptic_malignant_syndrome, text: "A 36-year-old man started haloperidol last week. He now has a temperature of 40 C, is drenched in sweat, mute and confused, and his limbs are stiff as a board."}
serotonin_syndrome_1: {expect: serotonin_syndrome, text: "A 45-year-old on sertraline began tramadol yesterday. She is agitated, sweaty and shaky with diarrhoea, big pupils and jerking legs."}
organophosphate_poisoning_1: {expect: organophosphate_poisoning, text: "患者女，47岁。主诉：自服农药后意识不清1小时。口吐白沫，大汗。查体：双瞳孔针尖样，呼气有蒜味，肌束颤动，双肺湿啰音。"}
carbon_monoxide_poisoning_1: {expect: carbon_monoxide_poisoning, text: "A 40-year-old woman has headaches, nausea and dizziness since the heating came on; her husband and children have the same and it clears when she goes to work. Their boiler is old."}
sedative_poisoning_1: {expect: sedative_poisoning, text: "患者女，70岁。主诉：被发现呼之不应3小时。床旁有艾司唑仑空药盒。既往失眠、高血压。查体：昏睡，呼吸浅慢，四肢肌张力低，病理征阴性。"}
opioid_poisoning_1: {expect: opioid_poisoning, text: "A 28-year-old was found slumped in a toilet with a syringe beside him, blue, barely breathing, with tiny pupils."}
paracetamol_poisoning_1: {expect: paracetamol_poisoning, text: "A 19-year-old swallowed about 40 Tylenol tablets last night after a break-up. She is vomiting and has pain under the right ribs."}
paraquat_poisoning_1: {expect: paraquat_poisoning, text: "男，32岁，3天前喝下除草剂约30ml，口腔咽部溃烂疼痛，今起胸闷气促进行性加重，尿少。"}
heat_stroke_1: {expect: heat_stroke, text: "男，50岁，建筑工人，烈日下干活4小时后晕倒，体温41℃，皮肤干热无汗，昏迷，抽搐。"}
botulism_1: {expect: botulism, text: "A couple ate home-canned beans two days ago. He has double vision, droopy eyelids, a dry mouth and trouble swallowing, and weakness is spreading down to his arms. No fever or numbness."}
acute_angle_closure_glaucoma_1: {expect: acute_angle_closure_glaucoma, text: "患者女，65岁。主诉：右眼胀痛伴视物不清、头痛1天。恶心呕吐。专科查体：右眼视力指数，混合充血，角膜雾状水肿，前房浅，瞳孔直径6mm，眼压56mmHg，晶状体混浊。"}
cataract_1: {expect: cataract, text: "患者男，74岁。主诉：双眼渐进性视物模糊3年。无眼红眼痛。既往高血压、糖尿病。专科查体：Vod 0.1，Vos 0.3，角膜透明，前房深浅可，晶状体皮质及核混浊，眼底窥不清，眼压15mmHg。"}
retinal_detachment_1: {expect: retinal_detachment, text: "A 57-year-old short-sighted man saw sparks and a shower of black specks in the left eye three days ago. Now a shadow is creeping up from below. The eye does not hurt."}
retinal_artery_occlusion_1: {expect: retinal_artery_occlusion, text: "男，68岁，高血压，右眼突然看不见1小时，不痛。视力光感，后极部视网膜灰白水肿，黄斑樱桃红。"}
bacterial_keratitis_1: {expect: bacterial_keratitis, text: "A 23-year-old who sleeps in her contact lenses has a very sore red left eye, cannot bear light and has noticed a white spot on the coloured part."}
allergic_conjunctivitis_1: {expect: allergic_conjunctivitis, text: "孩子9岁，每年春天两只眼睛痒得厉害，老揉眼，眼睛红，流眼泪，还打喷嚏。"}
optic_neuritis_1: {expect: optic_neuritis, text: "A 27-year-old woman's right eye has dimmed over three days. It aches when she looks from side to side and reds look washed out. The eye is not red."}
